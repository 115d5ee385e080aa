// The matches that wait behind the one on show.
#include "cards/lists.h"
#include "table/referee.h"
#include "table/table.h"

namespace cartes {

int Table::latest_place(bool daily) const {
  const auto found =
      std::ranges::find_if(state_.matches, [&](const Referee& each) { return (each.day > 0) == daily; });
  return found == state_.matches.end() ? -1 : static_cast<int>(found - state_.matches.begin());
}

std::vector<int> Table::unfinished_places() const {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(state_.matches); ++place) {
    if (state_.matches[place].day == 0 && state_.matches[place].stage != Stage::Over) places.push_back(place);
  }
  return places;
}

// Of two that are equally advanced, the one left longer ago goes.
int Table::place_next_to_go() const {
  const std::vector<int> places = unfinished_places();
  if (std::ssize(places) < traits().kept_matches) return -1;
  return *std::ranges::min_element(places.rbegin(), places.rend(), {},
                                   [&](int place) { return game().progress(state_.matches[place]); });
}

std::optional<Day> Table::unfinished_day() const {
  const int place = latest_place(true);
  if (place < 0 || state_.matches[place].stage == Stage::Over) return std::nullopt;
  return state_.matches[place].day;
}

std::vector<UnfinishedMatch> Table::unfinished_matches() const {
  std::vector<UnfinishedMatch> unfinished;
  for (const int place : unfinished_places()) {
    const Referee& each = state_.matches[place];
    unfinished.push_back({each.players, game().view(each, kNoSeat), place == place_next_to_go()});
  }
  return unfinished;
}

// A finished match is dropped, except that an ordinary one stays behind a day's deal, for its score sheet.
void Table::put_on_show(Referee next, int replaced) {
  if (referee() != nullptr) next_revision();
  if (replaced >= 0) state_.matches.erase(state_.matches.begin() + replaced);
  std::erase_if(state_.matches, [&](const Referee& other) {
    return other.stage == Stage::Over && (other.day > 0 || next.day == 0);
  });
  state_.matches.insert(state_.matches.begin(), std::move(next));
  apply_care();
}

void Table::bring_back(int place) {
  Referee next = state_.matches[place];
  // The evening may have forgotten its players meanwhile, so they sit down again.
  Roster rows = next.players;
  for (Player& row : rows) {
    if (row.number > 0) row.name.clear();
  }
  next.players = seat_players(rows);
  put_on_show(std::move(next), place);
}

void Table::turn_to(bool daily) {
  if (latest_place(daily) > 0) bring_back(latest_place(daily));
}

void Table::resume(int index) {
  const std::vector<int> places = unfinished_places();
  if (has_index(places, index) && places[index] > 0) bring_back(places[index]);
}

void Table::forget(int index) {
  const std::vector<int> places = unfinished_places();
  if (!has_index(places, index)) return;
  state_.matches.erase(state_.matches.begin() + places[index]);
  next_revision();
  if (places[index] == 0 && referee() != nullptr) bring_back(0);
}

}  // namespace cartes
