#include "mise_a_sec/moves.h"

#include "cards/lists.h"
#include "mise_a_sec/dares.h"
#include "mise_a_sec/finale.h"

namespace cartes::sec {
namespace {

using ActionKind = Action::Kind;

std::optional<Refusal> unless(bool is_allowed, Refusal refusal) {
  return is_allowed ? std::nullopt : std::optional(refusal);
}

std::optional<Refusal> check_choice(const View& view, Choice choice) {
  const Question asked = awaits_answer(view) ? question(view) : Question::Color;
  return unless(contains(choices(asked), choice), Refusal::NotAChoice);
}

std::optional<Refusal> check_call(const View& view, const Action& action) {
  if (!view.options.along) return Refusal::NotPlayingAlong;
  if (!has_index(view.seats, action.seat)) return Refusal::NoSuchSeat;
  if (action.seat == view.player) return Refusal::NotOneself;
  return view.seats[action.seat].has_left ? Refusal::NotPlaying : check_choice(view, action.choice);
}

std::optional<Refusal> check_claim(const View& view, const Action& action) {
  if (!has_index(view.seats, action.seat) || !has_index(view.seats, action.target))
    return Refusal::NoSuchSeat;
  if (action.seat == action.target) return Refusal::NotOneself;
  if (!is_playing(view, action.seat) || !is_playing(view, action.target)) return Refusal::NotPlaying;
  for (const Claim& claim : view.pyramid->claims) {
    if (claim.claimant == action.seat && claim.is_last) return Refusal::CaughtBluffing;
    if (claim.card + 1 != std::ssize(view.pyramid->cards)) continue;
    if (claim.claimant == action.seat) return Refusal::AlreadyClaimed;
    if (claim.target == action.target) return Refusal::AlreadyNamed;
  }
  return unless(!on_water_break(view, action.target), Refusal::OnWaterBreak);
}

bool can_redo(const View& view) {
  if (view.redo != Redo::Open) return false;
  if (has_road_guess(view)) return !view.seats[view.player].has_left;
  return !view.seats[view.last->player].has_left && !view.seats[view.last->dealer].has_left;
}

std::optional<Refusal> check_answer(const View& view, const Action& action) {
  if (action.kind == ActionKind::Guess || action.kind == ActionKind::Double)
    return check_choice(view, action.choice);
  if (action.kind == ActionKind::Show)
    return unless(is_within(action.place, 0, kHandSize - 1), Refusal::NoSuchCard);
  if (action.kind != ActionKind::Give) return std::nullopt;
  if (!has_index(view.seats, action.seat)) return Refusal::NoSuchSeat;
  if (action.seat == view.player) return Refusal::NotOneself;
  if (!is_playing(view, action.seat)) return Refusal::NotPlaying;
  return unless(!on_water_break(view, action.seat), Refusal::OnWaterBreak);
}

std::optional<Refusal> check_table_move(const View& view, const Action& action) {
  if (action.kind == ActionKind::Skip || action.kind == ActionKind::Flip) return std::nullopt;
  if (action.kind == ActionKind::Redo) return unless(can_redo(view), Refusal::NothingToRedo);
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

bool suits_phase(const View& view, ActionKind kind) {
  const Phase phase = view.phase;
  const bool is_between_moves = awaits_answer(view) || phase == Phase::Pyramid;
  const bool has_open_claim = phase == Phase::Claim || phase == Phase::Show;
  switch (kind) {
    case ActionKind::Guess:
    case ActionKind::Call: return awaits_answer(view);
    case ActionKind::Double:
    case ActionKind::Keep: return phase == Phase::Double;
    case ActionKind::Give: return phase == Phase::Give;
    case ActionKind::Accept:
    case ActionKind::Challenge: return phase == Phase::Claim;
    case ActionKind::Show: return phase == Phase::Show;
    case ActionKind::Claim: return phase == Phase::Pyramid && !view.pyramid->cards.empty();
    case ActionKind::Join:
    case ActionKind::Leave: return is_between_moves;
    case ActionKind::Skip: return awaits_answer(view) || has_open_claim;
    case ActionKind::Abstain: return is_between_moves || has_open_claim;
    case ActionKind::Redo: return is_between_moves || phase == Phase::Over;
    case ActionKind::Redraw: return phase == Phase::Over;
    case ActionKind::Flip: return phase == Phase::Pyramid;
  }
  return false;
}

}  // namespace

std::optional<Refusal> check(const View& view, const Action& action) {
  if (!suits_phase(view, action.kind))
    return view.phase == Phase::Over ? Refusal::GameOver : Refusal::WrongPhase;
  if (action.kind == ActionKind::Call) return check_call(view, action);
  if (action.kind == ActionKind::Claim) return check_claim(view, action);
  return action.is_table_action() ? check_table_move(view, action) : check_answer(view, action);
}

std::vector<int> targets(const View& view, int claimant) {
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (!check(view, Action::claim(claimant, seat))) seats.push_back(seat);
  }
  return seats;
}

std::vector<int> claimants(const View& view) {
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (!targets(view, seat).empty()) seats.push_back(seat);
  }
  return seats;
}

}  // namespace cartes::sec
