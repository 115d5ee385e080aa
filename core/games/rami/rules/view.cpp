#include "rami/rules/view.h"

namespace cartes::rami {
namespace {

struct TurnState {
  Phase phase;
  int stock;
  int discards;
  bool can_undo;
  bool has_everyone_played;
};

std::optional<Refusal> check_take(const TurnState& state, const Position& position) {
  if (state.discards == 0) return Refusal::EmptyDiscard;
  return rami::check_take(position.rules, state.has_everyone_played, static_cast<int>(position.hand.size()));
}

std::optional<Refusal> check_before_draw(const TurnState& state, const Position& position, ActionKind kind) {
  const bool can_draw = state.stock > 0 || state.discards > 1;
  if (kind == ActionKind::Draw) return can_draw ? std::nullopt : std::optional(Refusal::EmptyStock);
  if (kind == ActionKind::Take) return check_take(state, position);
  // A card that would have to be laid may fit nowhere, so nobody is made to take it.
  const bool must_take = position.rules.take == TakenCard::Free && !check_take(state, position);
  if (kind != ActionKind::Pass || can_draw || must_take) return Refusal::MustDraw;
  return std::nullopt;
}

std::optional<Refusal> check_at(const TurnState& state, const Position& position, const Action& action) {
  if (state.phase == Phase::Over) return Refusal::RoundOver;
  if (action.kind == ActionKind::Timeout) return std::nullopt;
  if (action.kind == ActionKind::Undo) {
    // With no move to undo, only a taken card can be owed, and it can go back.
    if (!state.can_undo && !check_obligations(position)) return Refusal::NothingToUndo;
    return std::nullopt;
  }
  if (state.phase == Phase::Draw) return check_before_draw(state, position, action.kind);
  return check_play(position, action);
}

}  // namespace

std::optional<Refusal> check_take(const Rules& rules, bool has_everyone_played, int cards) {
  if (rules.take_first == EarlyTake::Barred && !has_everyone_played) return Refusal::TakeTooEarly;
  if (rules.take_last == LastCardTake::Barred && cards == 1) return Refusal::TakeOnLastCard;
  return std::nullopt;
}

View view_of(const Game& game, int seat, int history_from) {
  View view;
  view.table = game.table;
  for (const Seat& other : game.seats)
    view.seats.push_back({static_cast<int>(other.hand.size()), other.opened});
  view.discard = game.discard;
  view.stock = static_cast<int>(game.stock.size());
  view.player = game.player;
  view.turn = game.turn;
  view.phase = game.phase;
  view.clock_ms = game.clock_ms;
  view.history.assign(game.history.begin() + history_from, game.history.end());
  view.winners = winners(game);
  view.rules = game.rules;
  view.opening_melds = game.opening_melds;
  view.highest_opening = game.highest_opening;
  view.sheet = sheet_of(game);
  view.is_dry = went_out_dry(game);
  if (seat < 0 || seat >= std::ssize(game.seats)) return view;
  view.seat = seat;
  view.hand = game.seats[seat].hand;
  view.opened = game.seats[seat].opened;
  if (seat != game.player) return view;
  view.jokers_owed = game.jokers_owed;
  view.taken = game.taken;
  view.has_just_opened = game.has_just_opened;
  view.drawn = game.drawn;
  view.undo = game.undo;
  return view;
}

std::optional<Refusal> check(const Game& game, const Action& action) {
  const TurnState state{game.phase, static_cast<int>(game.stock.size()),
                        static_cast<int>(game.discard.size()), !game.undo.empty(),
                        game.turn >= std::ssize(game.seats)};
  return check_at(state, position_of(game), action);
}

std::optional<Refusal> check(const View& view, const Action& action) {
  if (view.phase != Phase::Over && view.seat != view.player) return Refusal::NotYourTurn;
  const TurnState state{view.phase, view.stock, static_cast<int>(view.discard.size()), !view.undo.empty(),
                        view.turn >= std::ssize(view.seats)};
  return check_at(state, view, action);
}

}  // namespace cartes::rami
