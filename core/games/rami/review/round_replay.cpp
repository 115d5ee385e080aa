#include "rami/review/round_replay.h"

#include <algorithm>
#include <utility>

#include "rami/assist/replay.h"
#include "rami/rules/meld.h"

namespace cartes::rami {
namespace {

// The move behind an event. `view` is as the event left it.
std::optional<Action> move_behind(const Event& event, const View& view) {
  switch (event.kind) {
    case EventKind::Drew: return Action{ActionKind::Draw};
    case EventKind::Took: return Action{ActionKind::Take};
    case EventKind::Melded: return Action{ActionKind::Meld, event.cards};
    case EventKind::Extended: return Action{ActionKind::Extend, view.table[event.meld], event.meld};
    case EventKind::Swapped: return Action{ActionKind::Swap, event.cards, event.meld};
    case EventKind::Discarded: return Action{ActionKind::Discard, event.cards};
    case EventKind::Passed: return Action{ActionKind::Pass};
    default: return std::nullopt;
  }
}

// A stored history is well formed, but nothing has checked it against the table.
bool matches_table(const Event& event, const View& view) {
  if (event.kind == EventKind::Discarded) return !view.discard.empty();
  if (event.meld < 0) return true;
  if (event.meld >= std::ssize(view.table)) return false;
  const std::optional<Cards> rest = without(view.table[event.meld], event.cards);
  if (event.kind == EventKind::Melded)
    return rest && rest->empty() && event.meld + 1 == std::ssize(view.table);
  return rest && (event.kind == EventKind::Swapped || rest->size() >= kMinMeld);
}

// Takes the view's last turn back, with the hand of its player. False if a card of it is unknown.
bool take_turn_back(View& view, Cards& hand, Cards& draws, Replay::Turn& turn) {
  while (!view.history.empty() && view.history.back().turn == turn.number) {
    const Event& event = view.history.back();
    if (event.seat != turn.seat || !matches_table(event, view) ||
        (event.kind == EventKind::Drew && draws.empty()))
      return false;
    Cards gained;
    if (event.kind == EventKind::Drew) {
      turn.drawn = draws.back();
      gained = {draws.back()};
      draws.pop_back();
    } else if (event.kind == EventKind::Took) {
      gained = event.cards;
    } else {
      hand = joined(std::move(hand), event.cards);
      if (event.kind == EventKind::Swapped) gained = {Card::joker()};
    }
    const std::optional<Cards> earlier = without(hand, gained);
    if (!earlier) return false;
    hand = sorted_by_suit(*earlier);
    turn.reshuffles = turn.reshuffles || event.kind == EventKind::Reshuffled;
    turn.timed_out = turn.timed_out || event.kind == EventKind::TimedOut;
    if (std::optional<Action> move = move_behind(event, view))
      turn.moves.insert(turn.moves.begin(), std::move(*move));
    take_back(view);
  }
  const auto is_meld = [&](const Cards& meld) { return !check_meld(meld, view.rules); };
  return !hand.empty() && !turn.moves.empty() && std::ranges::all_of(view.table, is_meld);
}

// No event names the first card turned up. With the stock empty, it is the one card of the pack that is
// missing.
void restore_first_discard(View& view, const std::vector<Cards>& hands) {
  Cards seen = view.discard;
  for (const std::vector<Cards>* place : {&hands, &std::as_const(view).table}) {
    for (const Cards& cards : *place) seen = joined(std::move(seen), cards);
  }
  const std::optional<Cards> missing = without(full_pack(view.rules), seen);
  if (missing && missing->size() == 1) view.discard = joined(*missing, view.discard);
}

}  // namespace

Replay::Replay(const View& end, const std::vector<FinalHand>& hands) : history_(end.history) {
  View view = end;
  view.seat = kNoSeat;
  view.hand.clear();
  view.opened = false;
  std::vector<Cards> held;
  std::vector<Cards> draws;
  bool is_whole = end.phase == Phase::Over && hands.size() == end.seats.size();
  for (const FinalHand& hand : hands) {
    is_whole = is_whole && std::ssize(hand.cards) == end.seats[held.size()].cards;
    held.push_back(hand.cards);
    draws.push_back(hand.draws);
    scores_.push_back(hand.points);
  }
  const auto keep_moment = [&] {
    std::vector<Event> history = std::exchange(view.history, {});
    moments_.push_back({held, view, history.size()});
    view.history = std::move(history);
  };
  keep_moment();
  while (is_whole && !view.history.empty()) {
    Turn turn{view.history.back().seat, view.history.back().turn};
    if (!take_turn_back(view, held[turn.seat], draws[turn.seat], turn)) break;
    if (turn.reshuffles) restore_first_discard(view, held);
    // A position that was set up may begin after the draw.
    const ActionKind first = turn.moves.front().kind;
    if (first != ActionKind::Draw && first != ActionKind::Take && first != ActionKind::Pass)
      view.phase = Phase::Play;
    for (std::size_t seat = 0; seat < hands.size(); ++seat)
      view.seats[seat].opened = end.seats[seat].opened && turn.number >= hands[seat].opened_from;
    keep_moment();
    turns_.push_back(std::move(turn));
  }
  std::ranges::reverse(moments_);
  std::ranges::reverse(turns_);
}

std::vector<Event> Replay::history_before(int turn) const {
  return {history_.begin(), history_.begin() + static_cast<std::ptrdiff_t>(moments_[turn].events)};
}

View Replay::view_before(int turn, int seat) const {
  View view = moments_[turn].shown;
  view.history = history_before(turn);
  view.seat = seat;
  view.hand = moments_[turn].hands[seat];
  view.opened = view.seats[seat].opened;
  return view;
}

Replay::Moment Replay::after_playing(int turn, const Actions& moves) const {
  const Turn& played = turns_[turn];
  Moment moment = moments_[turn];
  Cards& pile = moment.shown.discard;
  Position position = view_before(turn, played.seat);
  for (const Action& move : moves) {
    if (move.kind == ActionKind::Draw) {
      if (!played.drawn) break;
      position.hand.push_back(*played.drawn);
    } else if (move.kind == ActionKind::Take) {
      pick_up_discard(position, pile.back());
      pile.pop_back();
    } else {
      play(position, move);
      if (move.kind == ActionKind::Discard) pile.push_back(move.cards.front());
    }
  }
  moment.hands[played.seat] = sorted_by_suit(position.hand);
  moment.shown.table = position.table;
  return moment;
}

std::optional<View> Replay::view_after_pick_up(int turn) const {
  const Turn& played = turns_[turn];
  View view = view_before(turn, played.seat);
  if (view.phase == Phase::Play) return view;
  if (played.drawn) {
    if (played.reshuffles && !view.discard.empty()) {
      view.stock = static_cast<int>(view.discard.size()) - 1;
      view.discard = {view.discard.back()};
    }
    --view.stock;
    view.drawn = played.drawn;
    view.hand.push_back(*played.drawn);
    view.history.push_back({EventKind::Drew, played.seat, played.number});
  } else if (played.moves.front().kind == ActionKind::Take) {
    view.drawn = view.discard.back();
    view.discard.pop_back();
    pick_up_discard(view, *view.drawn);
    view.history.push_back({EventKind::Took, played.seat, played.number, {*view.drawn}});
  } else {
    return std::nullopt;
  }
  ++view.seats[played.seat].cards;
  view.phase = Phase::Play;
  return view;
}

}  // namespace cartes::rami
