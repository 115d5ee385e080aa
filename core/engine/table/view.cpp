#include "table/view.h"

#include <algorithm>

#include "cards/lists.h"

namespace cartes {
namespace {

const Chair* find_in(const std::vector<Chair>& list, ChairId chair) {
  const auto found = std::ranges::find(list, chair, &Chair::chair);
  return chair == kNoChair || found == list.end() ? nullptr : &*found;
}

}  // namespace

const Chair* TableView::find_chair(ChairId chair) const { return find_in(chairs, chair); }
const Chair* TableView::find_seat(ChairId chair) const { return find_in(seats, chair); }

const Chair* TableView::seat_on_offer() const {
  if (!traits().has_computers || !is_unfinished() || find_chair(you) == nullptr || find_seat(you) != nullptr)
    return nullptr;
  const auto vacant = std::ranges::find_if(
      seats, [&](const Chair& seat) { return !seat.bot && find_chair(seat.chair) == nullptr; });
  return vacant == seats.end() ? nullptr : &*vacant;
}

bool TableView::may_stop_waiting() const {
  const Chair* leading = find_chair(leader);
  return awaited != kNoChair && !only_watches() && leading != nullptr &&
         (is_over_days ? leads() && awaited != you : leads() || leading->presence == Presence::Away);
}

bool TableView::may_ask_for(int seat) const {
  return !is_behind && (leads() || (!only_watches() && has_index(seats, seat) && seats[seat].chair == you));
}

}  // namespace cartes
