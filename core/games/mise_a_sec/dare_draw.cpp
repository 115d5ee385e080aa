// Who gets which dare, when a game without alcohol ends.
#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/dares.h"
#include "mise_a_sec/runner.h"

namespace cartes::sec {

// Takes the first dare that the fewest players hold, and that the evening has not seen if one is left.
void Runner::give_dare(int seat, const std::vector<int>& shuffled) {
  const Dares& dares = view.options.dares;
  std::vector<int>& seen = game.seen_dares;
  const auto is_seen = [&](int dare) { return contains(seen, key_of(dares, dare)); };
  if (std::ranges::all_of(shuffled, is_seen)) {
    // Another round of the list begins, and not with the dare that came last.
    const int latest = seen.back();
    for (const int each : shuffled) std::erase(seen, key_of(dares, each));
    if (!contains(seen, latest)) seen.push_back(latest);
  }
  const int dare = std::ranges::min(shuffled, {}, [&](int each) {
    return std::pair(std::ranges::count(view.seats, each, &Seat::dare), is_seen(each));
  });
  view.seats[seat].dare = dare;
  if (!is_seen(dare)) seen.push_back(key_of(dares, dare));
}

// The players who have the most points get one, among those who have not left.
void Runner::hand_out_dares() {
  std::vector<int> dares = enabled_dares(view.options.dares);
  game.random.shuffle(dares);
  std::optional<int> top;
  for (const auto [seat, rank] : ranking(view)) {
    if (view.seats[seat].has_left || rank != top.value_or(rank)) continue;
    top = rank;
    std::vector<int> order = dares;
    if (view.seats.size() <= dares.size()) std::ranges::rotate(order, order.begin() + seat);
    give_dare(seat, order);
  }
}

void Runner::redraw(int seat) {
  std::vector<int> dares = enabled_dares(view.options.dares);
  std::erase(dares, *view.seats[seat].dare);
  game.random.shuffle(dares);
  give_dare(seat, dares);
  view.seats[seat].has_redrawn = true;
  events.push_back({.kind = Event::Kind::Redrew, .seat = seat});
}

}  // namespace cartes::sec
