#pragma once

#include "card_literals.h"
#include "party/rami_choices.h"
#include "rami/rules/setup.h"

namespace cartes {

// An evening in full swing, with something in every corner of the format. tests/saves/ holds it.
inline Party sample_party() {
  constexpr Seconds kNow = 1'767'225'600;
  Party party;
  party.set_settings({.sound = false, .four_colours = true});
  party.rename_player(GameKind::Sec, 0, "Zoé ");
  party.rename_player(GameKind::Sec, 1, "<b>\"李\\👩‍🦰");
  party.set_dealer(2);
  party.set_sec_options({.rounds = {sec::Question::Color}, .sober = true});
  party.start_sec_with({{.name = "Zoé"}, {.name = "Hugo"}}, cards("2S"), 1, kNow);
  party.act(sec::Action::guess(sec::Choice::Red), kNow);

  switch_clock(party, true);
  party.add_player(GameKind::Rami, Level::Easy);
  const auto round = rami::set_up({.hands = {cards("KD 8C"), cards("6H 2S 3S 4S QD")},
                                   .table = {cards("5H JK 7H")},
                                   .stock = cards("9C TC"),
                                   .opened = {true, true}});
  party.start_rami_with({{.bot = Level::Expert}, {.name = "Léa"}}, round.value(), 2, kNow);
  for (const char* move : {"draw", "discard KD", "draw", "meld 2S 3S 4S", "swap 0 6H"}) {
    party.act(rami::parse_action(move).value(), kNow);
  }
  party.spend_clock(12'345, kNow);

  party.add_player(GameKind::Sec);
  party.set_abstains(3, true);
  party.set_sec_options({{sec::Question::Higher, sec::Question::Rank}, true, true, false, true, true, 10});
  party.unlock_carte_blanche();
  party.start_sec_with(party.roster(GameKind::Sec), cards("7S 7H 4D QC 2H"), 3, kNow + 60);
  for (const auto& action : {sec::Action::guess(sec::Choice::Lower), sec::Action::guess(sec::Choice::Higher),
                             sec::Action::double_on(sec::Choice::Red)}) {
    party.act(action, kNow + 90);
  }
  return party;
}

}  // namespace cartes
