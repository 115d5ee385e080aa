#pragma once

#include "party/party.h"

// Rami's set-up screen, for tests.
namespace cartes {

inline bool choose_rules(Party& party, const rami::Rules& rules) {
  rami::RulesChoice choice = party.rami_choice();
  choice.choose(rules, count_people(party.roster(GameKind::Rami)));
  return party.set_rami_choice(choice);
}

inline void switch_clock(Party& party, bool timed) {
  party.set_rami_choice({party.rami_choice().rules, timed});
}

}  // namespace cartes
