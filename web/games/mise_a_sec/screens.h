#pragma once

#include "app/page.h"
#include "games/mise_a_sec/text/messages.h"

// The screens of Mise à Sec, each in the file of its name.
namespace cartes::screens {

ScreenPtr sec_setup(App& app);
// These take a null visit for the game on this device.
ScreenPtr sec_options(App& app, VisitPtr visit);
ScreenPtr sec_play(App& app, bool resumed, VisitPtr visit = nullptr);
ScreenPtr sec_recap(App& app, VisitPtr visit);

ScreenPtr sec_dares(App& app, VisitPtr visit);
ScreenPtr sec_dare_list(App& app, VisitPtr visit);
// `link` must outlive it. The visit may be null.
ScreenPtr sec_pause(App& app, SecLink& link, Visit* visit);
ScreenPtr sec_cards_sheet(App& app, const Player& player, Cards cards);

ScreenPtr sec_video(App& app, Callback on_watched);
ScreenPtr sec_deck_sheet(App& app, sec::View view);
ScreenPtr sec_tutorial(App& app);

// options.cpp: those of the next game, in the room or on this device.
const sec::Options& chosen_options(App& app, const VisitPtr& visit);
void choose_options(App& app, const VisitPtr& visit, const sec::Options& options);
// True when « Sans alcool » is tapped, which is the caller's to act on.
bool draw_presets(Rect row, App& app, const VisitPtr& visit);
void draw_middle_switch(App& app, ui::List& list);
bool is_sec_under_way(App& app, const VisitPtr& visit);
// Says which game a choice applies to.
inline constexpr ui::TextStyle kWhenNote{.size = 14, .color = ui::kWater, .align = ui::Align::Left};

// pause.cpp: whether this phone may ask for one of the table's moves.
bool may_ask(const SecLink& link, const Visit* visit, const sec::Action& action);

// Whoever switches alcohol off expects the drinking to stop, but the game under way keeps its sips.
void offer_sober_game(App& app, Callback deal_again);

}  // namespace cartes::screens
