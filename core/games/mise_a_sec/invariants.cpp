#include "mise_a_sec/invariants.h"

#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/dares.h"

namespace cartes::sec {
namespace {

constexpr int kRounds = kQuestions.size();
constexpr int kMaxDrink = 2 * kRounds;
// The most cards that a seat can hold: two to compare with, then a guess and a double in each round.
constexpr int kMaxCards = 2 + 2 * kRounds;

bool is_natural(Card card) { return card.index() < kDeckSize; }

bool holds_one_deck(const Game& game) {
  const auto is_somewhere = [&](Card card) {
    return contains(game.deck, card) || contains(game.view.out, card);
  };
  return !game.deck.empty() && game.deck.size() + game.view.out.size() == kDeckSize &&
         std::ranges::all_of(full_deck(), is_somewhere);
}

// The bounds grow with the rounds, so that playing on from a valid game keeps it valid.
bool is_valid_seat(const View& view, int index) {
  const Seat& seat = view.seats[index];
  const int players = static_cast<int>(view.seats.size());
  const int place = (index - view.dealer + players) % players;
  const int player_place = (view.player - view.dealer + players) % players;
  // An upper bound. It assumes a full table, so that it does not drop when a player leaves.
  int turns_settled = (view.round + 1) * kMaxSeats;
  for (int later = player_place; later < players && view.phase != Phase::Over; ++later)
    turns_settled -= is_playing(view, (view.dealer + later) % players) ? 1 : 0;
  const bool is_done = place < player_place || !is_playing(view, index) || view.phase == Phase::Over;
  int max_cards = 2 + 2 * view.round + (is_done ? 2 : 0);
  if (!is_done && place == player_place && view.phase != Phase::Guess)
    max_cards += view.phase == Phase::Double ? 1 : 2;
  const bool may_have_dare = view.phase == Phase::Over && view.options.sober;
  return std::ssize(seat.cards) <= std::min(max_cards, kMaxCards) &&
         std::ranges::all_of(seat.cards, is_natural) && is_within(seat.score, 0, turns_settled * kMaxDrink) &&
         (!seat.allowance || (!view.options.sober && is_within(*seat.allowance, 0, kLimits.back()))) &&
         (!seat.dare || (may_have_dare && is_within(*seat.dare, 0, count_of(view.options.dares) - 1))) &&
         is_within(seat.first_round, 0, kRounds);
}

bool is_valid_reveal(const Reveal& reveal, Question asked, const Cards& compared) {
  return contains(choices(asked), reveal.choice) && is_natural(reveal.card) &&
         std::ssize(compared) == references_needed(asked) && std::ranges::all_of(compared, is_natural) &&
         reveal.verdict == judge(reveal.choice, compared, reveal.card);
}

bool is_valid_answer(const View& view, const Answer& answer) {
  const auto& drink = answer.drink;
  return is_within(answer.round, 0, view.round) && has_index(view.seats, answer.player) &&
         has_index(view.seats, answer.dealer) &&
         is_valid_reveal(answer.guess, view.options.rounds[answer.round], answer.references) &&
         (!answer.doubled || is_valid_reveal(*answer.doubled, Question::Color, {})) &&
         (!drink || ((drink->seat == kNobody || has_index(view.seats, drink->seat)) &&
                     is_within(drink->amount, 0, kMaxDrink) && is_within(drink->spared, 0, kMaxDrink)));
}

bool is_valid_past_answer(const View& view, const PastAnswer& past) {
  return has_index(view.seats, past.player) && has_index(view.options.rounds, past.round) &&
         is_within(past.left, 1, kDeckSize) && is_within(past.winning, 0, past.left);
}

// The dealer and the player must be playing, and every latecomer must start by the next round.
bool has_valid_seating(const View& view) {
  const auto comes_late = [&](const Seat& seat) { return seat.first_round > view.round + 1; };
  const bool has_turn =
      is_playing(view, view.dealer) && is_playing(view, view.player) && view.player != view.dealer;
  return is_within(count_present(view), kMinPlayers, kMaxPlayers) &&
         std::ranges::none_of(view.seats, comes_late) && (has_turn || view.phase == Phase::Over);
}

bool fits_phase(const View& view) {
  const auto& last = view.last;
  const bool is_pending = last && !last->drink && last->player == view.player && last->round == view.round &&
                          last->guess.verdict == Verdict::Right;
  switch (view.phase) {
    case Phase::Guess:
      return (!last || last->drink) &&
             std::ssize(view.seats[view.player].cards) >= references_needed(question(view));
    case Phase::Double: return is_pending && view.options.double_or_nothing && !last->doubled;
    case Phase::Give: return is_pending && view.options.carte_blanche && !candidates(view).empty();
    case Phase::Over: return (!last || last->drink) && view.round + 1 == std::ssize(view.options.rounds);
  }
  return false;
}

}  // namespace

bool is_valid(const Game& game) {
  const View& view = game.view;
  const int players = static_cast<int>(view.seats.size());
  if (!is_valid(view.options) || !is_within(players, kMinPlayers, kMaxSeats) || !holds_one_deck(game))
    return false;
  if (!has_index(view.options.rounds, view.round) || !has_index(view.seats, view.dealer) ||
      !has_index(view.seats, view.player) || !has_valid_seating(view)) {
    return false;
  }
  for (int seat = 0; seat < players; ++seat) {
    if (!is_valid_seat(view, seat)) return false;
  }
  const auto is_past_answer = [&](const PastAnswer& past) { return is_valid_past_answer(view, past); };
  const auto is_seat = [&](int seat) { return has_index(view.seats, seat); };
  return std::ranges::all_of(game.skipped, is_seat) && std::ranges::all_of(view.history, is_past_answer) &&
         (view.redo != Redo::Open || view.last) && (!view.last || is_valid_answer(view, *view.last)) &&
         fits_phase(view);
}

}  // namespace cartes::sec
