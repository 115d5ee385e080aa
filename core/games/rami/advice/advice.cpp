#include "rami/advice/advice.h"

#include "rami/advice/facts.h"
#include "rami/assist/guidance.h"
#include "rami/solver/exact.h"

namespace cartes::rami {
namespace {

using marlene::Deliberation;

// Two moves are about equal within this share of Stakes::noise.
constexpr float kAboutEqual = 0.1F;

Explanation why_undo(const View& view) {
  if (view.opening_melds > 0) return {Reason::UndoOpening};
  if (view.undo.empty()) return {Reason::PutBack, *view.drawn};
  return view.taken ? Explanation{Reason::PutBack, *view.taken} : Explanation{Reason::UndoSwap};
}

Explanation why_lay(const View& view, const Actions& moves) {
  using enum Reason;
  if (lacks_opening(view)) return {.reason = Open, .count = opening_worth(view, moves)};
  if (view.taken) return {LayTaken, *view.taken};
  if (view.jokers_owed > 0) return {ReplayJoker};
  for (const Action& move : moves) {
    if (move.kind == ActionKind::Swap) return {RecoverJoker, move.cards.front()};
  }
  Explanation why{.reason = LayBeforeTheEnd, .count = kFewCardsLeft + 1};
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (seat == view.seat || view.seats[seat].cards >= why.count) continue;
    why.seat = seat;
    why.count = view.seats[seat].cards;
  }
  if (why.seat != kNoSeat) return why;
  return {.reason = LayMelds, .count = points(cards_played(view, moves.front()), view.rules)};
}

Explanation explain_turn(const View& view, const Actions& moves, const Candidate* turn) {
  if (moves.front().kind == ActionKind::Undo) return why_undo(view);
  Position end = view;
  for (const Action& move : moves) play(end, move);
  if (end.hand.empty()) return {Reason::GoOut, moves.back().cards.front()};
  if (moves.size() > 1) return why_lay(view, moves);
  if (moves.back().kind == ActionKind::Pass) return {Reason::Pass};
  return why_discard(view, moves.back().cards.front(), turn);
}

Explanation explain(const View& view, const Actions& moves, const Candidate* turn) {
  if (view.phase == Phase::Play) return explain_turn(view, moves, turn);
  if (moves.front().kind == ActionKind::Pass) return {Reason::Pass};
  if (moves.front().kind == ActionKind::Draw) return why_draw(view);
  if (turn != nullptr) return why_take(view, turn->line);
  BitPosition taking = to_bits(view);
  taking.pick_up(view.discard.back(), true);
  return why_take(view, solve(taking, placements_of(taking)).value_or(Solution()).line);
}

std::optional<Action> move_as_good(const View& view, const Actions& moves, const Deliberation& weighed) {
  const float tie = kAboutEqual * weighed.noise();
  if (!weighed.turn() || weighed.turn()->goes_out || moves.size() > 1) return std::nullopt;
  if (view.phase == Phase::Draw) {
    if (std::abs(weighed.margin()) > tie) return std::nullopt;
    return Action{weighed.takes() ? ActionKind::Draw : ActionKind::Take};
  }
  for (const Candidate& close : weighed.close_turns()) {
    const Line& line = close.line;
    if (line.laid.empty() && line.spare_jokers_laid == 0 && line.discard != weighed.turn()->line.discard &&
        close.value >= weighed.turn()->value - tie)
      return Action{ActionKind::Discard, {highest_card(line.discard)}};
  }
  return std::nullopt;
}

}  // namespace

marlene::Effort advice_effort(Level opponent) { return {.lays_at_once = opponent != Level::Expert}; }

Advice advice_from(const marlene::ExpertSearch& search) {
  const View& view = search.view();
  const Actions& moves = search.moves();
  const Deliberation* weighed = search.deliberation();
  Advice advice{explain(view, moves, weighed != nullptr && weighed->turn() ? &*weighed->turn() : nullptr),
                moves, cards_played(view, moves.front()), rules_now(view)};
  if (weighed != nullptr) advice.as_good = move_as_good(view, moves, *weighed);
  // A reason to keep a card cannot go with a word that it may as well be thrown.
  const Cards kept = advice.reason == Reason::KeepBetter ? advice.cards
                     : advice.reason == Reason::SpareTable || advice.reason == Reason::SpareTaker
                         ? Cards{advice.other}
                         : Cards();
  if (advice.as_good && !advice.as_good->cards.empty() && count_of(kept, advice.as_good->cards.front()) > 0)
    static_cast<Explanation&>(advice) = {.reason = Reason::KeepOuts,
                                         .card = advice.card,
                                         .count = helpful_outs(view, *without(view.hand, {advice.card}))};
  return advice;
}

}  // namespace cartes::rami
