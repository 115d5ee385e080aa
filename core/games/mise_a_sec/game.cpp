#include "mise_a_sec/game.h"

#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/finale.h"
#include "mise_a_sec/invariants.h"
#include "mise_a_sec/runner.h"

namespace cartes::sec {
namespace {

// Whether someone has answered in this round, leaving out a turn that was taken back.
bool has_answers(const View& view) {
  const auto is_of_round = [&](const PastAnswer& past) {
    return past.round == view.round && !past.is_taken_back;
  };
  return (view.last && view.last->round == view.round) || std::ranges::any_of(view.history, is_of_round);
}

void add_flair(Seat& seat, int flair) { seat.flair = std::clamp(seat.flair + flair, 0, kMaxFlair); }

}  // namespace

void Runner::shuffle_new_deck() {
  game.deck = full_deck();
  game.random.shuffle(game.deck);
  view.out.clear();
}

Card Runner::draw(std::optional<Event> event) {
  const Card card = game.deck.back();
  game.deck.pop_back();
  view.out.push_back(card);
  if (event) events.emplace_back(*event).card = card;
  if (game.deck.empty()) {
    shuffle_new_deck();
    events.push_back({.kind = Event::Kind::NewDeck});
  }
  return card;
}

Drink Runner::drink(int seat, int due) {
  Drink drunk{.seat = seat};
  if (seat != kNobody) {
    Seat& drinker = view.seats[seat];
    drunk.amount = would_drink(view, seat, due);
    drinker.score += drunk.amount;
    if (drinker.allowance) *drinker.allowance -= drunk.amount;
    drunk.starts_water_break = drunk.amount > 0 && on_water_break(view, seat);
  }
  drunk.spared = due - drunk.amount;
  events.push_back(
      {.kind = Event::Kind::Drank, .seat = seat, .amount = drunk.amount, .spared = drunk.spared});
  if (drunk.starts_water_break) events.push_back({.kind = Event::Kind::WaterBreak, .seat = seat});
  return drunk;
}

// The caller of `apply` restores the allowance, since it belongs to the evening.
void Runner::cancel(const Drink& drink) {
  if (drink.seat != kNobody) view.seats[drink.seat].score -= drink.amount;
  events.push_back({.kind = Event::Kind::TakenBack, .seat = drink.seat, .amount = drink.amount});
}

void Runner::call(int seat, Choice choice) {
  std::erase_if(game.calls, [&](const Call& other) { return other.seat == seat; });
  game.calls.insert(std::ranges::upper_bound(game.calls, seat, {}, &Call::seat), {seat, choice});
}

void Runner::settle_calls() {
  view.calls = std::exchange(game.calls, {});
  for (Call& made : view.calls) {
    const bool is_right = judge(made.choice, references(view), game.deck.back()) == Verdict::Right;
    made.flair = is_right ? flair_for(question(view)) : 0;
    add_flair(view.seats[made.seat], made.flair);
  }
}

void Runner::open_redo() { view.redo = view.redo == Redo::Used ? Redo::Closed : Redo::Open; }

void Runner::end_game() {
  view.phase = Phase::Over;
  game.calls.clear();
  if (view.options.sober) hand_out_dares();
  events.push_back({.kind = Event::Kind::Over});
}

void Runner::join(int seat) {
  if (seat == kNobody) {
    seat = static_cast<int>(view.seats.size());
    view.seats.emplace_back();
  }
  view.seats[seat].has_left = false;
  // In the pyramid, whoever comes back to their four cards plays on.
  const bool plays_now = view.phase == Phase::Guess ? view.round > 0 && !has_answers(view)
                                                    : view.phase == Phase::Pyramid && has_hand(game, seat);
  view.seats[seat].first_round = view.round + (plays_now ? 0 : 1);
  events.push_back({.kind = Event::Kind::Joined, .seat = seat});
  // The newcomer may sit between the dealer and the current player, and then plays first.
  if (view.phase == Phase::Guess && plays_now && next_after(view.dealer) == seat) begin_turn(seat);
}

void Runner::leave(int seat) {
  view.seats[seat].has_left = true;
  std::erase_if(game.calls, [&](const Call& made) { return made.seat == seat; });
  events.push_back({.kind = Event::Kind::Left, .seat = seat});
  if (view.phase == Phase::Road && view.player == seat) {
    view.redo = Redo::Closed;
    return end_game();
  }
  if (view.phase != Phase::Guess) return;
  if (seat == view.dealer) view.dealer = seat_after(view, seat);
  if (view.player != seat && view.player != view.dealer) return;
  if (view.redo == Redo::Used) view.redo = Redo::Closed;
  end_turn();
}

void Runner::skip() {
  events.push_back({.kind = Event::Kind::Skipped, .seat = view.player});
  view.redo = Redo::Closed;
  if (view.phase == Phase::Road) return end_game();
  if (view.phase != Phase::Guess) return close_claim(Claim::Result::Skipped);
  if (view.round > 0 && !has_answers(view)) game.skipped.push_back(view.player);
  end_turn();
}

void Runner::abstain(int seat) {
  if (!view.options.sober) view.seats[seat].allowance = 0;
  events.push_back({.kind = Event::Kind::Abstained, .seat = seat});
}

void Runner::take_back() {
  for (const Call& made : std::exchange(view.calls, {})) add_flair(view.seats[made.seat], -made.flair);
  game.calls.clear();
  for (Seat& seat : view.seats) {
    seat.dare.reset();
    seat.has_redrawn = false;
  }
  view.redo = Redo::Used;
  has_road_guess(view) ? take_back_ride() : take_back_turn();
}

void count_deck(Game& game) {
  View& view = game.view;
  view.unlisted = kDeckSize - static_cast<int>(game.deck.size() + view.out.size());
  if (!view.road) return;
  const Cards compared = references(view);
  const auto count_winning = [&](Choice choice) {
    const auto wins = [&](Card card) { return judge(choice, compared, card) == Verdict::Right; };
    return compared.empty() ? 0 : static_cast<int>(std::ranges::count_if(game.deck, wins));
  };
  view.road->higher = count_winning(Choice::Higher);
  view.road->lower = count_winning(Choice::Lower);
}

Outcome start(Game& game, const Setup& setup) {
  const auto players = std::ssize(setup.allowances);
  if (players < kMinPlayers || players > kMaxPlayers) return {Refusal::BadPlayerCount};
  if (!has_index(setup.allowances, setup.dealer)) return {Refusal::BadDealer};
  if (!is_valid(setup.options)) return {Refusal::BadOptions};

  Game dealt{.view = {.options = setup.options, .dealer = setup.dealer}, .random = {setup.seed}};
  for (const auto allowance : setup.allowances) dealt.view.seats.push_back({.allowance = allowance});
  Runner runner{dealt};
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
  Runner runner{next};
  switch (action.kind) {
    case Action::Kind::Guess:
      next.view.road ? runner.ride(action.choice) : runner.guess(action.choice);
      break;
    case Action::Kind::Double: runner.double_on(action.choice); break;
    case Action::Kind::Keep: runner.win(); break;
    case Action::Kind::Give: runner.settle(action.seat, winnings(game.view)); break;
    case Action::Kind::Accept: runner.close_claim(Claim::Result::Believed); break;
    case Action::Kind::Challenge: runner.challenge(); break;
    case Action::Kind::Show: runner.show(action.place); break;
    case Action::Kind::Claim: runner.claim(action.seat, action.target); break;
    case Action::Kind::Call: runner.call(action.seat, action.choice); break;
    case Action::Kind::Join: runner.join(action.seat); break;
    case Action::Kind::Leave: runner.leave(action.seat); break;
    case Action::Kind::Skip: runner.skip(); break;
    case Action::Kind::Abstain: runner.abstain(action.seat); break;
    case Action::Kind::Redo: runner.take_back(); break;
    case Action::Kind::Redraw: runner.redraw(action.seat); break;
    case Action::Kind::Flip: runner.flip(); break;
  }
  count_deck(next);
  // The game can only be invalid here if an edited save has a last answer that contradicts its seats.
  if (action.kind == Action::Kind::Redo && !is_valid(next)) return {Refusal::NothingToRedo};
  game = std::move(next);
  return {std::nullopt, std::move(runner.events)};
}

View view_for(const Game& game, int seat) {
  View view = game.view;
  for (const Call& made : game.calls) {
    view.callers.push_back(made.seat);
    if (made.seat == seat) view.own_call = made.choice;
  }
  return view;
}

void set_allowances(Game& game, const std::vector<std::optional<int>>& allowances) {
  View& view = game.view;
  for (std::size_t seat = 0; seat < view.seats.size(); ++seat) view.seats[seat].allowance = allowances[seat];
  if (view.phase != Phase::Give || !candidates(view).empty()) return;
  Runner{game}.settle(kNobody, winnings(view));
  count_deck(game);
}

}  // namespace cartes::sec
