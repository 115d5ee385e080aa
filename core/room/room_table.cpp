// Coming and going in a game of Mise à Sec: its seats follow the room's chairs.
#include "cards/lists.h"
#include "evening/names.h"
#include "room/room.h"
#include "wire/moves.h"

namespace cartes::room {

using TableMove = sec::Action::Kind;

bool Room::may_ask(const Member& member, const sec::Action& action) const {
  return is_allowed(*state_.party.sec_view(), action, seat_of(member.chair), member.chair == leader());
}

std::string_view Room::play_for_table(const sec::Action& action, Change& change) {
  const sec::Outcome outcome = state_.party.act(action, state_.ticked_at / 1000);
  change.sec_events.insert(change.sec_events.end(), outcome.events.begin(), outcome.events.end());
  return outcome.refusal ? wire::error_name(*outcome.refusal) : "";
}

Change Room::move_for_table(const Member& member, const sec::Action& action) {
  if (!may_ask(member, action)) return {wire::error_name(Foul::NotYourTurn)};
  if (const auto refusal = check(*state_.party.sec_view(), action)) return {wire::error_name(*refusal)};
  Change change;
  if (action.kind == TableMove::Join) {
    const bool is_name = !clean_name(action.name).empty() && !is_name_too_long(action.name);
    if (!is_name) return {wire::error_name(sec::Refusal::BadName)};
    if (!add_chair(action.name, std::nullopt, false).empty())
      return {wire::error_name(sec::Refusal::TableFull)};
  } else if (change.error = play_for_table(action, change);
             change.error.empty() && action.seat != sec::kNobody) {
    const ChairId chair = state_.table[action.seat].id;
    if (const int place = place_of(state_.chairs, chair);
        place != kBystander && action.kind == TableMove::Abstain)
      state_.chairs[place].abstains = true;
    if (action.kind == TableMove::Leave) unseat(chair);
  }
  change.happened = change.error.empty();
  return change;
}

// The rules allow it only while a guess is awaited, and keep two players: until then it waits.
void Room::follow_chairs(Change& change) {
  if (state_.game != GameKind::Sec || !is_under_way()) return;
  const auto see_off = [&] {
    for (int seat = 0; seat < std::ssize(state_.table); ++seat) {
      if (place_of(state_.chairs, state_.table[seat].id) == kBystander)
        play_for_table({.kind = TableMove::Leave, .seat = seat}, change);
    }
  };
  see_off();
  for (const Player& chair : state_.chairs) {
    const std::size_t joined = change.sec_events.size();
    if (seat_of(chair.id) != kBystander ||
        !play_for_table({.kind = TableMove::Join, .name = chair.name}, change).empty())
      continue;
    const int seat = change.sec_events[joined].seat;
    (has_index(state_.table, seat) ? state_.table[seat] : state_.table.emplace_back()) = chair;
    state_.first_newcomer = std::max(state_.first_newcomer, chair.id + 1);
  }
  see_off();
}

}  // namespace cartes::room
