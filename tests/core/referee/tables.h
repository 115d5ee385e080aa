#pragma once

#include "party/party.h"
#include "party/rami_choices.h"
#include "party/random_moves.h"
#include "rami/positions.h"

namespace cartes {

inline rami::Action rami_move(std::string_view text) { return rami::parse_action(text).value(); }

// A timed round. A seat of `levels` is a person if it has none.
inline Party party_at(const rami::Game& game, const std::vector<std::optional<Level>>& levels = {}) {
  Roster guests(game.seats.size());
  for (std::size_t seat = 0; seat < levels.size(); ++seat) guests[seat].bot = levels[seat];
  Party party;
  switch_clock(party, true);
  party.start_rami_with(guests, game, 7, 0);
  return party;
}

inline Party party_at(const std::string& position, const std::vector<std::optional<Level>>& levels = {}) {
  return party_at(rami::game_from(position), levels);
}

inline Party sec_party(std::uint64_t seed) {
  Party party;
  party.set_sec_options({.rotating_dealer = seed % 2 == 0,
                         .progressive = true,
                         .aid = seed % 3 == 0,
                         .limit = 5,
                         .sober = seed % 4 == 1});
  if (seed % 2 == 1) party.unlock_carte_blanche();
  party.start_sec_with(Roster(2 + seed % 7), {}, seed, 0);
  return party;
}

// Plays one step of a round: a person's random move, or some time. Returns what happened.
inline std::vector<rami::Event> step_at_random(Party& party, Random& random) {
  const Referee<Rami>& referee = *party.state().rami;
  const int seat = referee.game.player;
  if (is_computer_to_play(referee) || random.below(8) == 0)
    return party.tick_rami(random.below(2000), 0).events;
  const rami::Action move = legal_move(referee.update_for(seat).view, random);
  if (move.kind == rami::ActionKind::Timeout) return party.tick_rami(rami::kTurnMs, 0).events;
  return party.submit(seat, referee.revision, move, 0).events;
}

}  // namespace cartes
