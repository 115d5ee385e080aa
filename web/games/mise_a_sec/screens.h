#pragma once

#include "app/session_actions.h"
#include "games/mise_a_sec/text/messages.h"
#include "mise_a_sec/module.h"

// The screens of Mise à Sec, each in the file of its name.
namespace cartes::screens {

ScreenPtr sec_setup(App& app);
ScreenPtr sec_play(App& app, SessionPtr session, bool is_resumed);
ScreenPtr sec_tutorial(App& app);

// more_gate.cpp: these come later, in an extra part of that name.
inline constexpr std::string_view kSecMorePart = "mise_a_sec_more";
ScreenPtr sec_options(App& app, const SessionPtr& session);
ScreenPtr sec_recap(App& app, SessionPtr session);
ScreenPtr sec_dares(App& app, const SessionPtr& session);
// `link` must outlive these three. They follow it, so a card that goes face down leaves them too.
ScreenPtr sec_pause(App& app, sec::Link& link);
ScreenPtr sec_cards_sheet(App& app, const sec::Link& link, int seat);
ScreenPtr sec_deck_sheet(App& app, const sec::Link& link);

// television.cpp, an extra part of the wasm. Only `GameEntry` may name it.
std::unique_ptr<TelevisionScene> mise_a_sec_television_entry(App& app, SessionPtr session);

// choices.cpp: the options of the next game, as set-up and a room's lobby offer them.
sec::Options chosen_options(const Session& session);
void choose_options(Session& session, const sec::Options& options);
// The presets, what a fixed dealer can expect at a large table, and the way to the options.
float presets_height(const TableView& table);
void draw_presets(App& app, Rect area, const SessionPtr& session, bool does_dealer_abstain);
void draw_alcohol_switch(App& app, Rect row, const SessionPtr& session);
inline constexpr float kAlcoholSwitchHeight = 66;
// Says which game a choice applies to.
inline constexpr ui::TextStyle kWhenNote{.size = 14, .color = ui::kWater, .align = ui::Align::Left};

// The aid's list of the cards that are out would name those that are face down.
inline bool has_aid(const sec::View& view) { return view.options.aid && !view.pyramid; }

// The seat of this phone's owner in a room; else kNoSeat.
inline int own_seat(const sec::Link& link) {
  const TableView& table = link.session()->table();
  return table.has_lobby && !table.only_watches() ? place_of_chair(link.players(), table.you) : kNoSeat;
}

// Whether this phone may ask for a move that is nobody's turn.
inline bool may_ask(const sec::Link& link, const sec::Action& action) {
  return link.session()->table().may_ask_for(subject_of(link.view(), action));
}

}  // namespace cartes::screens
