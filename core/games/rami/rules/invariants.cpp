#include <algorithm>

#include "cards/lists.h"
#include "rami/rules/game.h"
#include "rami/rules/meld.h"

namespace cartes::rami {
namespace {

bool is_card(Card card) { return card.index() <= Card::joker().index(); }

bool has_valid_opening(const Position& position) {
  int on_table = 0;
  for (const Cards& meld : position.table) on_table += worth(meld);
  if (!is_within(position.highest_opening, 0, position.rules.raise ? on_table : 0)) return false;
  if (position.has_just_opened && !(position.opened && minds_opening_turn(position.rules))) return false;
  if (position.opening_melds == 0) return true;
  return !position.opened && is_within(position.opening_melds, 1, std::ssize(position.table)) &&
         !opening_of(position).satisfies(rules_now(position));
}

bool has_valid_taken(const Position& position) {
  if (!position.taken) return true;
  return position.rules.take == TakenCard::Lay && !position.taken->is_joker() &&
         count_of(position.hand, *position.taken) > 0;
}

// Whether this position is possible just after the draw, when only a taken card can be owed.
bool is_after_draw(const Position& position) {
  const int debts = position.jokers_owed + (position.taken ? 1 : 0);
  return position.opening_melds == 0 && !position.has_just_opened &&
         debts <= (position.rules.take == TakenCard::Lay ? 1 : 0) && std::ssize(position.hand) > debts;
}

// Counts cards. `add` returns false for a card that the pack does not hold, or one copy too many.
struct CardCounter {
  Rules rules;
  std::array<int, kDeckSize + 1> counts{};
  int total = 0;

  bool add(const Cards& cards) {
    for (const Card card : cards) {
      if (!is_card(card) || ++counts[card.index()] > (card.is_joker() ? rules.jokers : kCopies)) return false;
      ++total;
    }
    return true;
  }

  bool add(const Position& position) {
    const int most_owed = position.opened ? kJokerCount : rules.take == TakenCard::Lay ? 1 : 0;
    const auto is_meld = [&](const Cards& meld) { return add(meld) && !check_meld(meld, rules); };
    return position.rules == rules && add(position.hand) &&
           is_within(position.jokers_owed, 0, std::min(most_owed, count_jokers(position.hand))) &&
           std::ranges::all_of(position.table, is_meld) && has_valid_opening(position) &&
           has_valid_taken(position);
  }
};

// A number that every meld, extension and swap raises, used to check that the undo steps are in order.
int progress(const Position& position) {
  int total = 0;
  for (const Cards& meld : position.table) total += 2 * static_cast<int>(meld.size()) - count_jokers(meld);
  return total;
}

bool holds_the_pack(const Game& game) {
  CardCounter counter{game.rules};
  for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
    if (seat != game.player && (game.seats[seat].hand.empty() || !counter.add(game.seats[seat].hand)))
      return false;
  }
  return counter.add(position_of(game)) && counter.add(game.discard) && counter.add(game.stock) &&
         counter.total == kCopies * kDeckSize + game.rules.jokers;
}

bool has_valid_phase(const Game& game) {
  const bool ended = game.turn == kTurnLimit || game.seats[game.player].hand.empty();
  if (game.phase > Phase::Over || ended != (game.phase == Phase::Over)) return false;
  if (game.phase != Phase::Play)
    return !game.drawn && game.undo.empty() && !game.has_just_opened && !check_obligations(position_of(game));
  return !game.drawn || is_card(*game.drawn);
}

bool can_undo_to_the_draw(const Game& game) {
  Position later = position_of(game);
  CardCounter now{game.rules};
  now.add(later);
  for (auto left = game.undo.size(); left > 0; --left) {
    const Position& step = game.undo[left - 1];
    CardCounter then{game.rules};
    if (!then.add(step) || then.counts != now.counts || progress(step) >= progress(later) ||
        step.hand.empty() || step.table.size() > later.table.size()) {
      return false;
    }
    later = step;
  }
  if (!check_obligations(later)) return !later.has_just_opened;
  return is_after_draw(later) && game.drawn == later.taken.value_or(Card::joker());
}

bool is_valid_record(const Event& event, const Game& game) {
  const auto size = std::ssize(event.cards);
  bool well_formed = false;
  switch (event.kind) {
    case EventKind::Reshuffled:
    case EventKind::Drew:
    case EventKind::Passed:
    case EventKind::TimedOut: well_formed = size == 0 && event.meld == -1; break;
    case EventKind::Took:
    case EventKind::Discarded: well_formed = size == 1 && event.meld == -1; break;
    case EventKind::Melded:
    case EventKind::Extended:
    case EventKind::Swapped:
      well_formed = size > 0 && size <= kRankCount && is_within(event.meld, 0, kCardCount / kMinMeld);
      break;
    default: break;
  }
  return well_formed && CardCounter().add(event.cards) && has_index(game.seats, event.seat) &&
         is_within(event.turn, 0, game.turn);
}

bool is_valid_record(const PastTurn& past, const Game& game) {
  return has_index(game.seats, past.seat) && is_within(past.turn, 0, game.turn - 1) &&
         (!past.from_stock || is_card(*past.from_stock)) && CardCounter{game.rules}.add(past.start) &&
         is_after_draw(past.start) && is_within(past.points_left, 0, kCardCount * kJokerPoints);
}

}  // namespace

bool is_valid(const Game& game) {
  const auto is_valid_here = [&](const auto& record) { return is_valid_record(record, game); };
  return is_valid(game.rules) && game.seats.size() >= kMinPlayers && game.seats.size() <= kMaxPlayers &&
         is_valid(game.earlier_rounds, std::ssize(game.seats)) &&
         match_winners(game.earlier_rounds, game.rules).empty() && has_index(game.seats, game.player) &&
         is_within(game.turn, 0, kTurnLimit) && is_within(game.clock_ms, 0, turn_ms(game.rules)) &&
         holds_the_pack(game) && has_valid_phase(game) && can_undo_to_the_draw(game) &&
         game.history.size() <= kHistoryLimit && std::ranges::all_of(game.history, is_valid_here) &&
         std::ssize(game.past_turns) <= game.turn && std::ranges::all_of(game.past_turns, is_valid_here);
}

}  // namespace cartes::rami
