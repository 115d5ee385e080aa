#include <algorithm>

#include "rami/rules/game.h"
#include "rami/rules/view.h"

namespace cartes::rami {
namespace {

bool is_laying(EventKind kind) {
  return kind == EventKind::Melded || kind == EventKind::Extended || kind == EventKind::Swapped;
}

// Whether the cards common to both hands are in the same order. A recovered joker is only in `current`.
bool keeps_order(const Cards& earlier, Cards current) {
  if (count_jokers(current) > count_jokers(earlier)) current = *without(current, {Card::joker()});
  auto next = current.begin();
  for (const Card card : earlier) {
    if (next != current.end() && *next == card) ++next;
  }
  return next == current.end();
}

// Returns `earlier`, with the cards that are still in `current` put in their current order.
Cards in_current_order(Cards earlier, const Cards& current) {
  if (keeps_order(earlier, current)) return earlier;
  Cards unplaced = current;
  std::vector<int> places;
  for (int place = 0; place < std::ssize(earlier); ++place) {
    if (auto rest = without(unplaced, {earlier[place]})) {
      unplaced = std::move(*rest);
      places.push_back(place);
    }
  }
  const Cards stayed = *without(current, unplaced);
  for (std::size_t index = 0; index < places.size(); ++index) earlier[places[index]] = stayed[index];
  return earlier;
}

// What a time-out discards, if it can.
std::optional<Card> forced_discard(const Cards& hand, std::optional<Card> drawn) {
  if (hand.size() == 1) return hand[0];
  if (drawn && !drawn->is_joker() && count_of(hand, *drawn) > 0) return drawn;
  const auto weight = [](Card card) { return std::array{points(card), card.rank(), -card.index()}; };
  std::optional<Card> heaviest;
  for (const Card card : hand) {
    if (!card.is_joker() && (!heaviest || weight(card) > weight(*heaviest))) heaviest = card;
  }
  return heaviest;
}

// Applies an action that `check` has accepted, and collects its events.
struct ActionRunner {
  Game& game;
  std::vector<Event> events;

  Cards& hand() { return game.seats[game.player].hand; }

  void emit(EventKind kind, const Cards& cards = {}, int meld = -1) {
    events.push_back({kind, game.player, game.turn, cards, meld});
    if (kind > EventKind::TimedOut) return;
    if (game.history.size() == kHistoryLimit) game.history.erase(game.history.begin());
    game.history.push_back(events.back());
    if (kind == EventKind::Drew) game.history.back().cards.clear();
  }

  void restore(Position position) {
    game.seats[game.player] = {std::move(position.hand), position.opened};
    game.table = std::move(position.table);
    game.jokers_owed = position.jokers_owed;
    game.opening_melds = position.opening_melds;
    game.taken = position.taken;
    game.highest_opening = position.highest_opening;
    game.has_just_opened = position.has_just_opened;
  }

  void reshuffle() {
    game.stock.swap(game.discard);
    game.discard.push_back(game.stock.back());
    game.stock.pop_back();
    game.random.shuffle(game.stock);
    emit(EventKind::Reshuffled);
  }

  void pick_up(Cards& pile, EventKind kind) {
    game.drawn = pile.back();
    pile.pop_back();
    hand().push_back(*game.drawn);
    game.phase = Phase::Play;
    emit(kind, {*game.drawn});
  }

  void take() {
    Position position = position_of(game);
    pick_up_discard(position, game.discard.back());
    pick_up(game.discard, EventKind::Took);
    restore(std::move(position));
  }

  void put_back() {
    const Card card = *game.drawn;
    hand() = *without(hand(), {card});
    game.discard.push_back(card);
    game.drawn = game.taken = std::nullopt;
    game.jokers_owed = 0;
    game.phase = Phase::Draw;
    if (!game.history.empty() && game.history.back().kind == EventKind::Took) game.history.pop_back();
    emit(EventKind::Undid, {card});
  }

  void lay(const Action& action, EventKind kind, int meld) {
    Position position = position_of(game);
    game.undo.push_back(position);
    const Cards laid = play(position, action);
    restore(std::move(position));
    emit(kind, laid, meld);
  }

  void undo() {
    if (game.undo.empty()) return put_back();
    Position earlier = std::move(game.undo.back());
    game.undo.pop_back();
    const auto changed = std::ranges::mismatch(earlier.table, game.table).in2 - game.table.begin();
    Cards returned = earlier.hand;
    for (const Card card : hand()) returned = without(returned, {card}).value_or(returned);
    earlier.hand = in_current_order(earlier.hand, hand());
    restore(std::move(earlier));
    if (!game.history.empty() && is_laying(game.history.back().kind)) game.history.pop_back();
    emit(EventKind::Undid, returned, static_cast<int>(changed));
  }

  std::optional<Card> from_stock() const {
    for (auto event = game.history.rbegin(); event != game.history.rend() && event->turn == game.turn;
         ++event) {
      if (event->kind == EventKind::Drew) return game.drawn;
    }
    return std::nullopt;
  }

  void end_turn(std::optional<Card> discarded) {
    Position start = game.undo.empty() ? position_of(game) : game.undo.front();
    if (discarded) {
      hand() = *without(hand(), {*discarded});
      game.discard.push_back(*discarded);
      emit(EventKind::Discarded, {*discarded});
    } else {
      emit(EventKind::Passed);
    }
    if (game.phase == Phase::Play)
      game.past_turns.push_back(
          {game.player, game.turn, std::move(start), points(hand(), game.rules), from_stock()});
    game.undo.clear();
    game.drawn.reset();
    game.has_just_opened = false;
    game.clock_ms = turn_ms(game.rules);
    const bool over = ++game.turn == kTurnLimit || hand().empty();
    game.phase = over ? Phase::Over : Phase::Draw;
    if (!over) game.player = (game.player + 1) % static_cast<int>(game.seats.size());
    emit(over ? EventKind::RoundEnded : EventKind::TurnStarted);
  }

  void time_out() {
    while (check_obligations(position_of(game))) undo();
    emit(EventKind::TimedOut);
    end_turn(game.phase == Phase::Play ? forced_discard(hand(), game.drawn) : std::nullopt);
  }

  void carry_out(const Action& action) {
    switch (action.kind) {
      case ActionKind::Draw:
        if (game.stock.empty()) reshuffle();
        return pick_up(game.stock, EventKind::Drew);
      case ActionKind::Take: return take();
      case ActionKind::Meld: return lay(action, EventKind::Melded, static_cast<int>(game.table.size()));
      case ActionKind::Extend: return lay(action, EventKind::Extended, action.meld);
      case ActionKind::Swap: return lay(action, EventKind::Swapped, action.meld);
      case ActionKind::Discard: return end_turn(action.cards[0]);
      case ActionKind::Pass: return end_turn(std::nullopt);
      case ActionKind::Undo: return undo();
      case ActionKind::Timeout: return time_out();
    }
  }
};

}  // namespace

Result apply(Game& game, const Action& action) {
  if (const auto refusal = check(game, action)) return {refusal, {}};
  ActionRunner runner{game};
  runner.carry_out(action);
  return {std::nullopt, std::move(runner.events)};
}

}  // namespace cartes::rami
