#pragma once

#include "rami/marlene/judge.h"
#include "rami/marlene/playout.h"

// A turn of a playout, chosen by the network with no search.
namespace cartes::rami::marlene {

// Whether the card goes in a meld of the hand or of the table. `position` holds it.
bool is_melded_by(const Placements& placements, Card card);

// The solver's turn, for when the planner finds none. Nothing if the turn cannot end.
std::optional<Candidate> solver_turn(const BitPosition& position, const Placements& placements);

// Takes or draws, and returns the rest of the turn for the caller to play. `plan(known, position,
// placements)` gives the best turn if it finds one, and `value_of_drawing()` is asked only when a take is
// worth weighing.
template <class Plan, class ValueOfDrawing>
std::optional<Candidate> begin_turn(Playout& round, Random& random, Plan plan,
                                    ValueOfDrawing value_of_drawing) {
  if (const std::optional<Card> top = round.has_drawn() ? std::nullopt : round.on_offer()) {
    BitPosition taking = round.position();
    taking.pick_up(*top, true);
    const CardMask card = top->is_joker() ? 0 : mask_of(*top);
    if (card == 0 || taking.jokers > 0 || (card & (partners(taking.hand.once) | taking.lay_offs())) != 0) {
      const Placements placements = placements_of(taking);
      if (card == 0 || is_melded_by(placements, *top)) {
        Knowledge known = round.known();
        known.just_taken = card;
        std::optional<Candidate> turn = plan(known, taking, placements);
        if (turn && (turn->goes_out || ((card & ~turn->melded()) == 0 && turn->value > value_of_drawing()))) {
          round.take();
          return turn;
        }
      }
    }
  }
  if (!round.has_drawn() && !round.can_draw()) return std::nullopt;
  if (!round.has_drawn()) round.draw(random);
  const Placements placements = placements_of(round.position());
  std::optional<Candidate> turn = plan(round.known(), round.position(), placements);
  return turn ? std::move(turn) : solver_turn(round.position(), placements);
}

// The same, by the network.
std::optional<Candidate> begin_quick_turn(Playout& round, const Outlook& outlook, const Breadth& breadth,
                                          Random& random);

}  // namespace cartes::rami::marlene
