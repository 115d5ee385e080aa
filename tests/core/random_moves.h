#pragma once

#include "cards/random.h"
#include "mise_a_sec/finale.h"
#include "mise_a_sec/moves.h"
#include "rami/assist/choices.h"
#include "rami/rules/hand.h"

// Random moves of the two real games, shared by the random-play tests and the fuzzer.
namespace cartes {

template <class List>
auto pick(const List& list, Random& random) {
  return list[random.below(static_cast<int>(list.size()))];
}

inline sec::Action legal_move(const sec::View& view, Random& random) {
  using enum sec::Action::Kind;
  if (view.phase == sec::Phase::Pyramid) {
    const std::vector<int> seats = claimants(view);
    if (seats.empty() || random.below(2) == 0) return {Flip};
    const int seat = pick(seats, random);
    return sec::Action::claim(seat, pick(targets(view, seat), random));
  }
  if (view.phase == sec::Phase::Claim) return {random.below(3) == 0 ? Accept : Challenge};
  if (view.phase == sec::Phase::Show) return sec::Action::show(random.below(sec::kHandSize));
  if (view.phase == sec::Phase::Give) return sec::Action::give(pick(candidates(view), random));
  const sec::Choice choice = pick(odds(view), random).choice;
  if (awaits_answer(view)) return sec::Action::guess(choice);
  return random.below(3) == 0 ? sec::Action::keep() : sec::Action::double_on(choice);
}

inline sec::Action wild_sec_move(Random& random) {
  return {static_cast<sec::Action::Kind>(random.below(4)),
          static_cast<sec::Choice>(random.below(sec::kChoiceCount + 2)), random.below(12) - 2};
}

// A call or a pause move, which the rules may refuse. A join needs a name, so only a table can make one.
inline sec::Action side_move(const sec::View& view, Random& random) {
  using enum sec::Action::Kind;
  const auto kind =
      pick(std::array{Call, Call, Call, Call, Call, Redo, Redo, Skip, Leave, Abstain, Redraw}, random);
  return {kind, pick(choices(question(view)), random), random.below(static_cast<int>(view.seats.size()))};
}

// Mostly lays cards, since those moves make the richest states. A time-out is always legal.
inline rami::Action legal_move(const rami::View& view, Random& random) {
  using enum rami::ActionKind;
  constexpr int kTries = 6;
  for (int trial = 0; view.phase == rami::Phase::Play && trial < kTries; ++trial) {
    Cards cards = rami::sorted_by_rank(view.hand);
    if (trial % 3 == 0) cards = rami::sorted_by_suit(cards);
    cards.erase(cards.begin(), cards.begin() + random.below(static_cast<int>(cards.size())));
    cards.resize(std::min<std::size_t>(cards.size(), trial % 2 == 0 ? 3 : 1));
    if (const auto ways = ways_to_lay(view, cards).actions; !ways.empty()) return pick(ways, random);
  }
  for (int trial = 0; trial < kTries; ++trial) {
    rami::Action move{pick(std::array{Draw, Draw, Take, Discard, Discard, Discard, Undo, Pass}, random)};
    if (move.kind == Discard) move.cards = {pick(view.hand, random)};
    if (!check(view, move)) return move;
  }
  return {Timeout};
}

}  // namespace cartes
