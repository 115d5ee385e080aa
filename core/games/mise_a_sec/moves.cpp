#include "mise_a_sec/moves.h"

#include "cards/lists.h"
#include "mise_a_sec/dares.h"

namespace cartes::sec {
namespace {

using ActionKind = Action::Kind;

std::optional<Refusal> unless(bool is_allowed, Refusal refusal) {
  return is_allowed ? std::nullopt : std::optional(refusal);
}

std::optional<Refusal> check_answer(const View& view, const Action& action) {
  if (action.kind == ActionKind::Keep) return std::nullopt;
  if (action.kind != ActionKind::Give) {
    const Question asked = view.phase == Phase::Guess ? question(view) : Question::Color;
    return unless(contains(choices(asked), action.choice), Refusal::NotAChoice);
  }
  if (!has_index(view.seats, action.seat)) return Refusal::NoSuchSeat;
  if (action.seat == view.player) return Refusal::NotOneself;
  if (!is_playing(view, action.seat)) return Refusal::NotPlaying;
  return unless(!on_water_break(view, action.seat), Refusal::OnWaterBreak);
}

std::optional<Refusal> check_table_move(const View& view, const Action& action) {
  if (action.kind == ActionKind::Skip) return std::nullopt;
  if (action.kind == ActionKind::Redo) {
    return unless(view.redo == Redo::Open && !view.seats[view.last->player].has_left &&
                      !view.seats[view.last->dealer].has_left,
                  Refusal::NothingToRedo);
  }
  const bool is_newcomer = action.kind == ActionKind::Join && action.seat == kNobody;
  if (!is_newcomer && !has_index(view.seats, action.seat)) return Refusal::NoSuchSeat;
  if (action.kind == ActionKind::Join) {
    if (!is_newcomer && !view.seats[action.seat].has_left) return Refusal::AlreadySeated;
    const bool has_seat = !is_newcomer || std::ssize(view.seats) < kMaxSeats;
    return unless(has_seat && count_present(view) < kMaxPlayers, Refusal::TableFull);
  }
  const Seat& seat = view.seats[action.seat];
  if (action.kind == ActionKind::Redraw)
    return unless(seat.dare && !seat.has_redrawn && enabled_dares(view.options.dares).size() > 1,
                  Refusal::NoRedraw);
  if (seat.has_left) return Refusal::NotPlaying;
  return unless(action.kind != ActionKind::Leave || count_present(view) > kMinPlayers, Refusal::TwoLeft);
}

Phase phase_of(ActionKind kind) {
  if (kind == ActionKind::Double || kind == ActionKind::Keep) return Phase::Double;
  return kind == ActionKind::Give ? Phase::Give : kind == ActionKind::Redraw ? Phase::Over : Phase::Guess;
}

}  // namespace

std::optional<Refusal> check(const View& view, const Action& action) {
  const bool is_from_recap = action.kind == ActionKind::Redo && view.phase == Phase::Over;
  if (view.phase != phase_of(action.kind) && !is_from_recap)
    return view.phase == Phase::Over ? Refusal::GameOver : Refusal::WrongPhase;
  return action.is_table_action() ? check_table_move(view, action) : check_answer(view, action);
}

}  // namespace cartes::sec
