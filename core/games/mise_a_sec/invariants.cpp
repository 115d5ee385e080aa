#include "mise_a_sec/invariants.h"

#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/dares.h"
#include "mise_a_sec/finale.h"
#include "mise_a_sec/runner.h"

namespace cartes::sec {
namespace {

constexpr int kRounds = kQuestions.size();
constexpr int kMaxDrink = 2 * kRounds;
// The most cards that a seat can hold: two to compare with, then a guess and a double in each round.
constexpr int kMaxCards = 2 + 2 * kRounds;

bool is_natural(Card card) { return card.index() < kDeckSize; }

bool are_natural(const Cards& cards) { return std::ranges::all_of(cards, is_natural); }

// Each card is in the deck or out, once, unless it is face down.
bool holds_one_deck(const Game& game) {
  const auto is_in_its_place = [&](Card card) {
    const auto count = std::ranges::count(game.deck, card) + std::ranges::count(game.view.out, card);
    const auto holds_it = [&](const Cards& hand) { return contains(hand, card); };
    return count == 1 || (count == 0 && std::ranges::any_of(game.face_down, holds_it));
  };
  return !game.deck.empty() && are_natural(game.deck) && are_natural(game.view.out) &&
         std::ranges::all_of(full_deck(), is_in_its_place);
}

// In the finale.
int count_drunk(const View& view, int seat) {
  int sips = 0;
  const auto add = [&](const Drink& drink) { sips += drink.seat == seat ? drink.amount : 0; };
  if (view.pyramid) std::ranges::for_each(view.pyramid->claims, add, &Claim::drink);
  if (view.road) std::ranges::for_each(view.road->guesses, add, &RoadGuess::drink);
  return sips;
}

// The bounds grow with the rounds, so that playing on from a valid game keeps it valid.
bool is_valid_seat(const View& view, int index) {
  const Seat& seat = view.seats[index];
  const int players = static_cast<int>(view.seats.size());
  const int place = (index - view.dealer + players) % players;
  const int player_place = (view.player - view.dealer + players) % players;
  // An upper bound. It assumes a full table, so that it does not drop when a player leaves.
  int turns_settled = (view.round + 1) * kMaxSeats;
  const bool are_rounds_over = view.phase == Phase::Over || has_finale_begun(view);
  for (int later = player_place; later < players && !are_rounds_over; ++later)
    turns_settled -= is_playing(view, (view.dealer + later) % players) ? 1 : 0;
  const bool is_done = place < player_place || !is_playing(view, index) || are_rounds_over;
  int max_cards = 2 + 2 * view.round + (is_done ? 2 : 0);
  if (!is_done && place == player_place && view.phase != Phase::Guess)
    max_cards += view.phase == Phase::Double ? 1 : 2;
  const bool may_have_dare = view.phase == Phase::Over && view.options.sober;
  return std::ssize(seat.cards) <= std::min(max_cards, kMaxCards) && are_natural(seat.cards) &&
         is_within(seat.flair, 0, kMaxFlair) &&
         is_within(seat.score, 0, turns_settled * kMaxDrink + count_drunk(view, index)) &&
         (!seat.allowance || (!view.options.sober && is_within(*seat.allowance, 0, kLimits.back()))) &&
         (!seat.dare || (may_have_dare && is_dare(view.options.dares, *seat.dare))) &&
         is_within(seat.first_round, 0, kRounds);
}

bool is_valid_reveal(const Reveal& reveal, Question asked, const Cards& compared) {
  return contains(choices(asked), reveal.choice) && is_natural(reveal.card) &&
         std::ssize(compared) == references_needed(asked) && are_natural(compared) &&
         reveal.verdict == judge(reveal.choice, compared, reveal.card);
}

bool is_valid_drink(const View& view, const Drink& drink) {
  return (drink.seat == kNobody || has_index(view.seats, drink.seat)) &&
         is_within(drink.amount, 0, kMaxDrink) && is_within(drink.spared, 0, kMaxDrink);
}

bool is_valid_answer(const View& view, const Answer& answer) {
  return is_within(answer.round, 0, view.round) && has_index(view.seats, answer.player) &&
         has_index(view.seats, answer.dealer) &&
         is_valid_reveal(answer.guess, view.options.rounds[answer.round], answer.references) &&
         (!answer.doubled || is_valid_reveal(*answer.doubled, Question::Color, {})) &&
         (!answer.drink || is_valid_drink(view, *answer.drink));
}

bool is_valid_past_answer(const View& view, const PastAnswer& past) {
  if (!has_index(view.seats, past.player) || !has_index(view.options.rounds, past.round)) return false;
  const int cards = references_needed(view.options.rounds[past.round]) + (past.doubled ? 2 : 1);
  return is_within(past.left, 1, kDeckSize) && is_within(past.winning, 0, past.left) &&
         are_natural(past.cards) && std::ssize(past.cards) == (past.choice ? cards : 0);
}

bool has_valid_calls(const Game& game) {
  const View& view = game.view;
  const auto is_settled = [&](const Call& call) {
    return has_index(view.seats, call.seat) && is_within(call.flair, 0, flair_for(Question::Rank));
  };
  const auto is_open = [&](const Call& call) {
    return !check(view, Action::call(call.seat, call.choice)) &&
           std::ranges::count(game.calls, call.seat, &Call::seat) == 1;
  };
  return std::ranges::all_of(view.calls, is_settled) && std::ranges::all_of(game.calls, is_open);
}

bool is_valid_pyramid(const Game& game) {
  const View& view = game.view;
  const auto& [cards, claims, replacement] = *view.pyramid;
  const bool has_open_claim = view.phase == Phase::Claim || view.phase == Phase::Show;
  const bool is_under_way = has_open_claim || view.phase == Phase::Pyramid;
  const auto is_claim = [&](const Claim& claim) {
    const bool is_challenged = claim.result == Claim::Result::Proved || claim.result == Claim::Result::Caught;
    return has_index(view.pyramid->cards, claim.card) && has_index(view.seats, claim.claimant) &&
           has_index(view.seats, claim.target) && is_within(claim.place, 0, kHandSize - 1) &&
           is_valid_drink(view, claim.drink) && claim.shown.has_value() == is_challenged &&
           is_natural(claim.shown.value_or(Card(kAce, Suit::Spades))) &&
           (claim.result == Claim::Result::Open) ==
               (has_open_claim && &claim == &view.pyramid->claims.back());
  };
  if (!has_pyramid(view.options.finale) || cards.size() > kPyramidSize || !are_natural(cards) ||
      !std::ranges::all_of(claims, is_claim) ||
      (is_under_way ? view.road.has_value() : cards.size() < kPyramidSize))
    return false;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (is_under_way && is_playing(view, seat) && !has_hand(game, seat)) return false;
  }
  const Claim* claim = current_claim(*view.pyramid);
  return (cards.empty() ? game.face_down.empty() : !view.last && game.before_pyramid.empty()) &&
         (!replacement || (is_natural(*replacement) && claim != nullptr && claim->shown)) &&
         (!has_open_claim ||
          (claim != nullptr && is_playing(view, claim->claimant) && is_playing(view, claim->target) &&
           view.player == (view.phase == Phase::Claim ? claim->target : claim->claimant)));
}

bool is_valid_road(const View& view) {
  Road so_far;
  for (const RoadGuess& made : view.road->guesses) {
    if (is_finished(so_far) || made.step != step_of(so_far) || !is_valid_drink(view, made.drink) ||
        !is_valid_reveal(made.guess, Question::Higher, {made.covered}))
      return false;
    so_far.guesses.push_back(made);
  }
  return has_road(view.options.finale) && view.road->cards.size() == kRoadLength &&
         are_natural(view.road->cards) &&
         (view.phase == Phase::Over ||
          (view.phase == Phase::Road && !is_finished(so_far) && is_playing(view, view.player)));
}

bool has_valid_finale(const Game& game) {
  const View& view = game.view;
  const auto are_hands = [&](const std::vector<Cards>& hands) {
    return hands.size() <= (view.pyramid ? view.seats.size() : 0) && std::ranges::all_of(hands, are_natural);
  };
  return are_hands(game.face_down) && are_hands(game.before_pyramid) &&
         (!view.pyramid || is_valid_pyramid(game)) && (!view.road || is_valid_road(view));
}

bool has_counted_deck(const Game& game) {
  Game counted = game;
  count_deck(counted);
  return counted == game;
}

// The dealer and the player must be playing, and every latecomer must start by the next round.
bool has_valid_seating(const View& view) {
  const auto comes_late = [&](const Seat& seat) { return seat.first_round > view.round + 1; };
  const bool has_turn =
      is_playing(view, view.dealer) && is_playing(view, view.player) && view.player != view.dealer;
  return is_within(count_present(view), kMinPlayers, kMaxPlayers) &&
         std::ranges::none_of(view.seats, comes_late) &&
         (has_turn || view.phase == Phase::Over || has_finale_begun(view));
}

bool fits_phase(const View& view) {
  const auto& last = view.last;
  const bool is_pending = last && !last->drink && last->player == view.player && last->round == view.round &&
                          last->guess.verdict == Verdict::Right;
  const bool are_rounds_over = (!last || last->drink) && view.round + 1 == std::ssize(view.options.rounds);
  if (view.phase < Phase::Over && has_finale_begun(view)) return false;
  switch (view.phase) {
    case Phase::Guess:
      return (!last || last->drink) &&
             std::ssize(view.seats[view.player].cards) >= references_needed(question(view));
    case Phase::Double: return is_pending && view.options.double_or_nothing && !last->doubled;
    case Phase::Give: return is_pending && view.options.carte_blanche && !candidates(view).empty();
    case Phase::Over: return are_rounds_over;
    case Phase::Pyramid:
    case Phase::Claim:
    case Phase::Show: return are_rounds_over && view.pyramid;
    case Phase::Road: return are_rounds_over && view.road;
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
      !has_index(view.seats, view.player) || !has_valid_seating(view) || !has_valid_finale(game)) {
    return false;
  }
  for (int seat = 0; seat < players; ++seat) {
    if (!is_valid_seat(view, seat)) return false;
  }
  const auto is_past_answer = [&](const PastAnswer& past) { return is_valid_past_answer(view, past); };
  const auto is_seat = [&](int seat) { return has_index(view.seats, seat); };
  return std::ranges::all_of(game.skipped, is_seat) && std::ranges::all_of(view.history, is_past_answer) &&
         (view.redo != Redo::Open || view.last || has_road_guess(view)) &&
         (!view.last || is_valid_answer(view, *view.last)) && fits_phase(view) && has_valid_calls(game) &&
         has_counted_deck(game);
}

}  // namespace cartes::sec
