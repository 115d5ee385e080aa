#pragma once

#include "app/session_actions.h"
#include "games/mise_a_sec/text/messages.h"
#include "mise_a_sec/module.h"

// The screens of Mise à Sec, each in the file of its name.
namespace cartes::screens {

ScreenPtr sec_setup(App& app);
ScreenPtr sec_options(App& app, SessionPtr session);
ScreenPtr sec_play(App& app, SessionPtr session, bool is_resumed);
ScreenPtr sec_recap(App& app, SessionPtr session);

ScreenPtr sec_dares(App& app, SessionPtr session);
ScreenPtr sec_dare_list(App& app, SessionPtr session);
// `link` must outlive it.
ScreenPtr sec_pause(App& app, sec::Link& link);
ScreenPtr sec_cards_sheet(App& app, const Player& player, Cards cards);

ScreenPtr sec_video(App& app, Callback on_watched);
ScreenPtr sec_deck_sheet(App& app, sec::View view);
ScreenPtr sec_tutorial(App& app);

// options.cpp: those of the next game.
sec::Options chosen_options(const Session& session);
void choose_options(Session& session, const sec::Options& options);
void draw_presets(App& app, Rect row, const SessionPtr& session);
void flip_alcohol(App& app, const SessionPtr& session);
// The note under the switch « Sans alcool ».
const char* sober_note(const TableView& table);
void draw_middle_switch(App& app, ui::List& list);
// Says which game a choice applies to.
inline constexpr ui::TextStyle kWhenNote{.size = 14, .color = ui::kWater, .align = ui::Align::Left};

// Whether this phone may ask for a move that is nobody's turn.
inline bool may_ask(const sec::Link& link, const sec::Action& action) {
  return link.session()->table().may_ask_for(subject_of(link.view(), action));
}

}  // namespace cartes::screens
