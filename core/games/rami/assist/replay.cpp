#include "rami/assist/replay.h"

#include <algorithm>

namespace cartes::rami {
namespace {

bool ends_turn(const Event& event) {
  return event.kind == EventKind::Discarded || event.kind == EventKind::Passed;
}

// The first card turned up is in no event, but nobody can see it under the others.
Cards pile_after(const std::vector<Event>& history) {
  Cards pile;
  for (const Event& event : history) {
    if (event.kind == EventKind::Discarded) pile.push_back(event.cards[0]);
    if (event.kind == EventKind::Took && !pile.empty()) pile.pop_back();
    if (event.kind == EventKind::Reshuffled && !pile.empty()) pile = {pile.back()};
  }
  return pile;
}

// An event does not say at which end a joker went, so the cards first laid settle it.
Cards before_extension(const Cards& meld, const Event& extension, const std::vector<Event>& history) {
  const auto laid = std::ranges::find_if(history, [&](const Event& event) {
    return event.kind == EventKind::Melded && event.meld == extension.meld;
  });
  const auto stands_in = [](Card now, Card then) { return now == then || then.is_joker(); };
  const std::size_t size = meld.size() - extension.cards.size();
  Cards found = *without(meld, extension.cards);
  for (std::size_t start = 0; start + size <= meld.size(); ++start) {
    const Cards part(meld.begin() + start, meld.begin() + start + size);
    if (without(part, found) != Cards()) continue;
    found = part;
    if (laid != history.end() && !std::ranges::search(part, laid->cards, stands_in).empty()) break;
  }
  return found;
}

void reopen_round(View& view) {
  view.winners.clear();
  view.is_dry = false;
  ScoreSheet& sheet = view.sheet;
  for (std::size_t seat = 0; seat < sheet.totals.size(); ++seat)
    sheet.totals[seat] -= sheet.rows.back()[seat];
  sheet.rows.pop_back();
  if (--sheet.rounds == 0) sheet.totals.clear();
}

// Lays the history's new melds again, since they alone decide who has opened and what now opens.
void recount_openings(View& view) {
  Position position{.rules = view.rules};
  for (PublicSeat& seat : view.seats) seat.opened = false;
  for (const Event& event : view.history) {
    if (ends_turn(event)) position.has_just_opened = false;
    if (event.kind != EventKind::Melded) continue;
    position.hand = event.cards;
    position.opened = view.seats[event.seat].opened;
    play(position, {ActionKind::Meld, event.cards});
    view.seats[event.seat].opened = position.opened;
  }
  view.opening_melds = position.opening_melds;
  view.highest_opening = position.highest_opening;
}

}  // namespace

void take_back(View& view) {
  if (view.phase == Phase::Over) reopen_round(view);
  const Event event = view.history.back();
  view.history.pop_back();
  view.player = event.seat;
  view.turn = event.turn;
  int& held = view.seats[event.seat].cards;
  switch (event.kind) {
    case EventKind::Reshuffled:
      view.stock = 0;
      view.discard = pile_after(view.history);
      break;
    case EventKind::Drew: ++view.stock; break;
    case EventKind::Took: view.discard.push_back(event.cards[0]); break;
    case EventKind::Melded:
      view.table.pop_back();
      view.opening_melds = std::max(0, view.opening_melds - 1);
      if (view.rules.raise) recount_openings(view);
      break;
    case EventKind::Extended:
      view.table[event.meld] = before_extension(view.table[event.meld], event, view.history);
      break;
    case EventKind::Swapped:
      *std::ranges::find(view.table[event.meld], event.cards[0]) = Card::joker();
      --held;
      break;
    case EventKind::Discarded: view.discard.pop_back(); break;
    default: break;
  }
  const bool picked_up = event.kind == EventKind::Drew || event.kind == EventKind::Took;
  held += picked_up ? -1 : static_cast<int>(event.cards.size());
  const bool has_drawn = std::ranges::any_of(view.history, [&](const Event& each) {
    return each.turn == event.turn && (each.kind == EventKind::Drew || each.kind == EventKind::Took);
  });
  const bool was_dealt_draw = view.rules.extra_card && event.turn == 0 && !picked_up;
  view.phase = has_drawn || was_dealt_draw ? Phase::Play : Phase::Draw;
}

std::vector<ReplayStep> replay_of(const View& view, std::size_t known) {
  std::size_t first = view.history.size();
  while (first > known && view.history[first - 1].seat != view.seat) --first;
  if (first == view.history.size()) return {};
  std::vector<ReplayStep> steps(view.history.size() - first + 1);
  View shown = view;
  for (std::size_t step = steps.size() - 1; step > 0; --step) {
    steps[step].view = shown;
    std::vector<Event>& events = steps[step].events;
    events.push_back(shown.history.back());
    if (ends_turn(events[0]))
      events.push_back({shown.phase == Phase::Over ? EventKind::RoundEnded : EventKind::TurnStarted,
                        shown.player, shown.turn});
    take_back(shown);
  }
  steps[0].view = shown;
  return steps;
}

}  // namespace cartes::rami
