#include "mise_a_sec/game.h"

#include <algorithm>
#include <ranges>

#include "cards/lists.h"
#include "mise_a_sec/dares.h"
#include "mise_a_sec/highlights.h"
#include "mise_a_sec/invariants.h"

namespace cartes::sec {
namespace {

using Kind = Event::Kind;

// Whether someone has answered in this round, leaving out a turn that was taken back.
bool has_answers(const View& view) {
  const auto is_of_round = [&](const PastAnswer& past) {
    return past.round == view.round && !past.is_taken_back;
  };
  return (view.last && view.last->round == view.round) || std::ranges::any_of(view.history, is_of_round);
}

// Applies an action that `check` has accepted, and collects its events.
struct ActionRunner {
  Game& game;
  View& view = game.view;
  std::vector<Event> events = {};

  void shuffle_new_deck() {
    game.deck = full_deck();
    game.random.shuffle(game.deck);
    view.out.clear();
  }

  Card draw(Kind kind, Verdict verdict = Verdict::Right) {
    const Card card = game.deck.back();
    game.deck.pop_back();
    view.out.push_back(card);
    view.seats[view.player].cards.push_back(card);
    events.push_back({.kind = kind, .seat = view.player, .card = card, .verdict = verdict});
    if (game.deck.empty()) {
      shuffle_new_deck();
      events.push_back({.kind = Kind::NewDeck});
    }
    return card;
  }

  Reveal reveal(Kind kind, Choice choice) {
    const Verdict verdict = judge(choice, references(view), game.deck.back());
    return {choice, draw(kind, verdict), verdict};
  }

  void begin_turn(int player) {
    view.player = player;
    view.phase = Phase::Guess;
    events.push_back({.kind = Kind::TurnBegan, .seat = player});
    while (std::ssize(view.seats[player].cards) < references_needed(question(view)))
      draw(Kind::ReferenceDrawn);
  }

  // The next seat whose turn is still to come in this round, or the dealer.
  int next_after(int seat) const {
    for (std::size_t step = 0; step < view.seats.size(); ++step) {
      seat = seat_after(view, seat);
      if (seat == view.dealer || !contains(game.skipped, seat)) break;
    }
    return seat;
  }

  void begin_round() {
    game.skipped.clear();
    events.push_back({.kind = Kind::RoundBegan, .seat = view.dealer, .amount = view.round});
    begin_turn(seat_after(view, view.dealer));
  }

  // Gives a dare to the players who have the most points, among those who have not left.
  void hand_out_dares() {
    std::vector<int> dares = enabled_dares(view.options.dares);
    game.random.shuffle(dares);
    std::optional<int> top;
    std::size_t given = 0;
    for (const auto [seat, rank] : ranking(view)) {
      if (view.seats[seat].has_left || rank != top.value_or(rank)) continue;
      top = rank;
      view.seats[seat].dare = dares[view.seats.size() <= dares.size() ? seat : given++ % dares.size()];
    }
  }

  void end_turn() {
    if (const int next = next_after(view.player); next != view.dealer && next != view.player) {
      begin_turn(next);
    } else if (view.round + 1 < std::ssize(view.options.rounds)) {
      ++view.round;
      if (view.options.rotating_dealer) view.dealer = seat_after(view, view.dealer);
      begin_round();
    } else {
      view.phase = Phase::Over;
      if (view.options.sober) hand_out_dares();
      events.push_back({.kind = Kind::Over});
    }
  }

  void settle(int seat, int due) {
    Drink drink{.seat = seat};
    if (seat != kNobody) {
      Seat& drinker = view.seats[seat];
      drink.amount = would_drink(view, seat, due);
      drinker.score += drink.amount;
      if (drinker.allowance) *drinker.allowance -= drink.amount;
      drink.starts_water_break = drink.amount > 0 && on_water_break(view, seat);
    }
    drink.spared = due - drink.amount;
    view.last->drink = drink;
    view.redo = view.redo == Redo::Used ? Redo::Closed : Redo::Open;
    events.push_back({.kind = Kind::Drank, .seat = seat, .amount = drink.amount, .spared = drink.spared});
    if (drink.starts_water_break) events.push_back({.kind = Kind::WaterBreak, .seat = seat});
    end_turn();
  }

  void win() {
    const std::vector<int> seats = receivers(view);
    if (seats.size() > 1) {
      view.phase = Phase::Give;
    } else {
      settle(seats.empty() ? kNobody : seats.front(), winnings(view));
    }
  }

  void guess(Choice choice) {
    view.last = Answer{view.round, view.player, view.dealer, references(view)};
    view.history.push_back(past_answer_of(view, choice, game.deck.back()));
    view.last->guess = reveal(Kind::Revealed, choice);
    if (view.last->guess.verdict != Verdict::Right) {
      settle(view.player, stake(view));
    } else if (view.options.double_or_nothing) {
      view.phase = Phase::Double;
    } else {
      win();
    }
  }

  void double_on(Choice color) {
    view.last->doubled = reveal(Kind::DoubleRevealed, color);
    if (!view.history.empty()) view.history.back().doubled = view.last->doubled->verdict;
    if (view.last->doubled->verdict == Verdict::Right) {
      win();
    } else {
      settle(view.player, stake(view));
    }
  }

  void join(int seat) {
    if (seat == kNobody) {
      seat = static_cast<int>(view.seats.size());
      view.seats.emplace_back();
    }
    view.seats[seat].has_left = false;
    const bool plays_now = view.round > 0 && !has_answers(view);
    view.seats[seat].first_round = view.round + (plays_now ? 0 : 1);
    events.push_back({.kind = Kind::Joined, .seat = seat});
    // The newcomer may sit between the dealer and the current player, and then plays first.
    if (plays_now && next_after(view.dealer) == seat) begin_turn(seat);
  }

  void leave(int seat) {
    view.seats[seat].has_left = true;
    events.push_back({.kind = Kind::Left, .seat = seat});
    if (seat == view.dealer) view.dealer = seat_after(view, seat);
    if (view.player == seat || view.player == view.dealer) pass_turn();
  }

  void pass_turn() {
    if (view.redo == Redo::Used) view.redo = Redo::Closed;
    end_turn();
  }

  void skip() {
    events.push_back({.kind = Kind::Skipped, .seat = view.player});
    view.redo = Redo::Closed;
    if (view.round > 0 && !has_answers(view)) game.skipped.push_back(view.player);
    end_turn();
  }

  void abstain(int seat) {
    if (!view.options.sober) view.seats[seat].allowance = 0;
    events.push_back({.kind = Kind::Abstained, .seat = seat});
  }

  // Undoes the last turn. The caller restores the allowances, since they belong to the evening.
  void take_back() {
    const Answer answer = *std::exchange(view.last, std::nullopt);
    const Drink& drink = *answer.drink;
    if (drink.seat != kNobody) view.seats[drink.seat].score -= drink.amount;
    Cards& cards = view.seats[answer.player].cards;
    for (const auto& shown : {answer.doubled, std::optional(answer.guess)}) {
      const auto kept = shown ? std::ranges::find(std::views::reverse(cards), shown->card) : cards.rend();
      if (kept != cards.rend()) cards.erase(std::next(kept).base());
    }
    for (Seat& seat : view.seats) {
      seat.dare.reset();
      seat.has_redrawn = false;
      seat.first_round = std::min(seat.first_round, answer.round + 1);
    }
    if (!view.history.empty()) view.history.back().is_taken_back = true;
    view.redo = Redo::Used;
    view.round = answer.round;
    view.dealer = answer.dealer;
    events.push_back({.kind = Kind::TakenBack, .seat = drink.seat, .amount = drink.amount});
    begin_turn(answer.player);
  }

  // Draws another dare for the seat, preferring one that nobody has.
  void redraw(int seat) {
    std::vector<int> dares = enabled_dares(view.options.dares);
    std::erase(dares, *view.seats[seat].dare);
    game.random.shuffle(dares);
    const auto holders = [&](int dare) { return std::ranges::count(view.seats, dare, &Seat::dare); };
    view.seats[seat].dare = std::ranges::min(dares, {}, holders);
    view.seats[seat].has_redrawn = true;
    events.push_back({.kind = Kind::Redrew, .seat = seat});
  }
};

}  // namespace

Outcome start(Game& game, const Setup& setup) {
  const auto players = std::ssize(setup.allowances);
  if (players < kMinPlayers || players > kMaxPlayers) return {Refusal::BadPlayerCount};
  if (!has_index(setup.allowances, setup.dealer)) return {Refusal::BadDealer};
  if (!is_valid(setup.options)) return {Refusal::BadOptions};

  Game dealt{.view = {.options = setup.options, .dealer = setup.dealer}, .random = {setup.seed}};
  for (const auto allowance : setup.allowances) dealt.view.seats.push_back({.allowance = allowance});
  ActionRunner runner{dealt};
  runner.shuffle_new_deck();
  for (const Card card : setup.first_cards) {
    if (std::erase(dealt.deck, card) == 0) return {Refusal::BadDeck};
  }
  dealt.deck.insert(dealt.deck.end(), setup.first_cards.rbegin(), setup.first_cards.rend());
  runner.begin_round();
  game = std::move(dealt);
  return {std::nullopt, std::move(runner.events)};
}

Outcome apply(Game& game, const Action& action) {
  if (const auto refusal = check(game.view, action)) return {refusal};
  Game next = game;
  ActionRunner runner{next};
  switch (action.kind) {
    case Action::Kind::Guess: runner.guess(action.choice); break;
    case Action::Kind::Double: runner.double_on(action.choice); break;
    case Action::Kind::Keep: runner.win(); break;
    case Action::Kind::Give: runner.settle(action.seat, winnings(game.view)); break;
    case Action::Kind::Join: runner.join(action.seat); break;
    case Action::Kind::Leave: runner.leave(action.seat); break;
    case Action::Kind::Skip: runner.skip(); break;
    case Action::Kind::Abstain: runner.abstain(action.seat); break;
    case Action::Kind::Redo: runner.take_back(); break;
    case Action::Kind::Redraw: runner.redraw(action.seat); break;
  }
  // The game can only be invalid here if an edited save has a last answer that contradicts its seats.
  if (action.kind == Action::Kind::Redo && !is_valid(next)) return {Refusal::NothingToRedo};
  game = std::move(next);
  return {std::nullopt, std::move(runner.events)};
}

void set_allowances(Game& game, const std::vector<std::optional<int>>& allowances) {
  View& view = game.view;
  for (std::size_t seat = 0; seat < view.seats.size(); ++seat) view.seats[seat].allowance = allowances[seat];
  if (view.phase == Phase::Give && candidates(view).empty())
    ActionRunner{game}.settle(kNobody, winnings(view));
}

}  // namespace cartes::sec
