#pragma once

#include <set>

#include "positions.h"

// The plain search that the solver is checked against. It tries every move that the rules accept, in every
// order, and shares nothing with the solver.
namespace cartes::rami {

inline Actions candidate_moves(const Position& position) {
  const Cards hand = sorted_by_suit(position.hand);
  std::set<Cards> selections;
  for (unsigned subset = 1; subset < 1U << hand.size(); ++subset) {
    Cards cards;
    for (std::size_t index = 0; index < hand.size(); ++index) {
      if ((subset >> index & 1) != 0) cards.push_back(hand[index]);
    }
    selections.insert(cards);
  }
  Actions moves{{ActionKind::Pass}};
  for (const Cards& cards : selections) {
    if (cards.size() == 1) moves.push_back({ActionKind::Discard, cards});
    for (const Cards& meld : possible_melds(cards).melds) moves.push_back({ActionKind::Meld, meld});
    for (int meld = 0; meld < std::ssize(position.table); ++meld) {
      if (cards.size() == 1) moves.push_back({ActionKind::Swap, cards, meld});
      for (const Cards& longer : possible_extensions(position.table[meld], cards).melds) {
        moves.push_back({ActionKind::Extend, longer, meld});
      }
    }
  }
  return moves;
}

inline bool ends_turn(const Action& move) {
  return move.kind == ActionKind::Discard || move.kind == ActionKind::Pass;
}

// The fewest points that any legal end of the turn leaves in hand. Nothing if the turn cannot be ended.
inline std::optional<int> fewest_points(const Position& start) {
  std::optional<int> fewest;
  std::set<std::string> seen;
  std::vector<Position> waiting{start};
  while (!waiting.empty() && fewest != 0) {
    const Position position = waiting.back();
    waiting.pop_back();
    for (const Action& move : candidate_moves(position)) {
      if (check_play(position, move)) continue;
      Position next = position;
      play(next, move);
      if (ends_turn(move)) {
        const int left = points(next.hand, next.rules);
        fewest = std::min(left, fewest.value_or(left));
        continue;
      }
      next.hand = sorted_by_suit(next.hand);
      std::sort(next.table.begin(), next.table.end() - next.opening_melds);
      if (seen.insert(to_text(next)).second) waiting.push_back(next);
    }
  }
  return fewest;
}

}  // namespace cartes::rami
