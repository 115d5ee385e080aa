// Taking and losing a chair, and what follows a person to it: their total, « Ne boit pas » and their seat.
#include <algorithm>

#include "people/names.h"
#include "room/room.h"
#include "table/referee.h"

namespace cartes::room {
namespace {

// Phones that lost their chair and are not connected.
constexpr int kUnseatedRemembered = 8;

bool is_too_long(std::string_view name) { return name.size() > kMaxTypedBytes || is_name_too_long(name); }

bool is_same_name(std::string_view one, std::string_view other) { return name_key(one) == name_key(other); }

}  // namespace

Totals Room::totals_at(ChairId chair) const {
  if (!table().traits().has_sips || place_of(chair) < 0) return {};
  const int seat = seat_of(chair);
  return table().people().totals_of(seat != kNoSeat ? table().players()[seat].id
                                                    : table().who_is(chairs()[place_of(chair)].name).id);
}

bool Room::is_removed(const Member& member) const {
  return std::ranges::count(state_.removals, member.token, &Removal::token) > 0;
}

// A new name would start the total again, and with it the limit on sips.
bool Room::may_rename(const Member& member) const {
  return member.chair != kNoChair && !member.was_dealt_in && totals_at(member.chair).sips == 0;
}

void Room::count_elsewhere(ChairId chair, int sips) {
  if (!table().traits().has_sips || place_of(chair) < 0 || sips == 0) return;
  if (state_.table.count_elsewhere(table().who_is(chairs()[place_of(chair)].name), sips))
    state_.evening.note_move(std::max(seconds(), state_.evening.last_move));
}

// Totals follow names, so a chair gets a name that no other has. It also gets that name's « Ne boit pas ».
void Room::name_chair(int place, std::string_view typed) {
  std::vector<std::string> names;
  for (const Player& other : chairs()) {
    if (&other != &chairs()[place] && !other.bot) names.push_back(other.name);
  }
  names.emplace_back(typed);
  const std::string name = distinct_names(names).back();
  state_.table.rename_player(place, name);
  if (table().who_is(name).abstains) state_.table.set_abstains(place, true);
}

// Taking a chair never ends « Ne boit pas »: only an `abstain` request does.
std::string_view Room::add_chair(std::string_view name, std::optional<Level> level, bool abstains) {
  if (is_too_long(name)) return error::kNameTooLong;
  const int place = static_cast<int>(chairs().size());
  if (!state_.table.add_player(level)) return error::kRoomFull;
  if (!level) name_chair(place, name);
  if (abstains) state_.table.set_abstains(place, true);
  return {};
}

std::string_view Room::sit(Member& member, const Request& request) {
  const auto is_barred = [&](const Removal& removal) {
    return removal.token == member.token || is_same_name(removal.chair.name, request.name);
  };
  if (std::ranges::any_of(state_.removals, is_barred)) return error::kRemoved;
  int drunk = request.drunk;
  if (member.chair == kNoChair) {
    if (const std::string_view refusal = add_chair(request.name, {}, request.abstains); !refusal.empty())
      return refusal;
    member.chair = chairs().back().chair;
    member.was_removed = member.is_admitted = false;
  } else {
    if (is_too_long(request.name)) return error::kNameTooLong;
    if (!may_rename(member)) return error::kNameIsFixed;
    drunk = std::max(drunk, totals_at(member.chair).elsewhere);
    name_chair(place_of(member.chair), request.name);
  }
  // A namesake with no phone connected may be this same person, from another browser.
  for (const Player& other : chairs()) {
    const Member* owner = owner_of(other.chair);
    if (other.chair == member.chair || other.bot || !is_same_name(other.name, request.name) ||
        (owner != nullptr && owner->is_connected()))
      continue;
    drunk = std::max(drunk, totals_at(other.chair).sips + totals_at(other.chair).elsewhere);
    if (other.abstains) state_.table.set_abstains(place_of(member.chair), true);
  }
  count_elsewhere(member.chair, drunk);
  return {};
}

// A seat of the match under way outlives its chair: a computer or the leader plays it meanwhile.
void Room::unseat(ChairId chair) {
  if (is_closed() && owner_of(chair) != nullptr) add_word(chair, Book::Word::Kind::Left, {});
  state_.table.remove_player(place_of(chair));
  while (Member* member = owner_of(chair)) {
    *member = {.token = member->token,
               .connection = member->connection,
               .was_removed = true,
               .accepted = member->accepted};
  }
  std::erase_if(state_.members,
                [](const Member& member) { return member.token.empty() && member.was_removed; });
  const auto is_gone = [](const Member& member) { return member.was_removed && !member.is_connected(); };
  while (std::ranges::count_if(state_.members, is_gone) > kUnseatedRemembered)
    state_.members.erase(std::ranges::find_if(state_.members, is_gone));

  const auto has_phone = [&](const Player& seat) { return owner_of(seat.chair) != nullptr; };
  if (std::ranges::none_of(table().players(), has_phone)) state_.table.abandon();
  if (leader() != kNoChair) return;
  // Nobody could let anyone in again.
  is_erased_ = is_family() && table().state().deals > 0;
  while (state_.table.remove_player(0)) continue;
  state_.removals.clear();
}

std::string_view Room::remove(ChairId chair) {
  if (place_of(chair) < 0) return error::kNoSuchChair;
  if (const Member* owner = owner_of(chair); owner != nullptr && chair != leader()) {
    if (std::ssize(state_.removals) >= kMaxRemoved) state_.removals.erase(state_.removals.begin());
    state_.removals.push_back({chairs()[place_of(chair)], owner->token});
  }
  unseat(chair);
  if (table().is_playing() && removal_stops(table().traits(), std::ssize(chairs()))) state_.table.abandon();
  return {};
}

// Everyone says for themselves whether they drink. The leader says it for a guest.
std::string_view Room::abstain(const Member& member, const Request& request) {
  const ChairId chair = request.chair == kNoChair ? member.chair : request.chair;
  if (!table().traits().has_sips) return error::kNotInThisGame;
  if (place_of(chair) < 0) return error::kNoSuchChair;
  if (chair != member.chair && (member.chair != leader() || owner_of(chair) != nullptr))
    return error::kNotLeader;
  state_.table.set_abstains(place_of(chair), request.abstains);
  return {};
}

// Each phone has games of its own, whose sips add up. Several phones may have seen the same other room.
std::string_view Room::report(Member& member, const Request& request) {
  if (!table().traits().has_sips) return error::kNotInThisGame;
  if (place_of(request.chair) < 0) return error::kNoSuchChair;
  if (request.abstains) state_.table.set_abstains(place_of(request.chair), true);
  std::erase_if(member.reports,
                [&](const SipReport& old) { return old.chair == request.chair || place_of(old.chair) < 0; });
  member.reports.push_back({request.chair, request.known, seconds()});
  Drunk all;
  for (const Member& other : state_.members) {
    for (const auto& [chair, drunk, told_at] : other.reports) {
      if (chair != request.chair || told_at <= seconds() - kEveningGap) continue;
      add_to(all.on_phone, drunk.on_phone);
      all.in_rooms = std::max(all.in_rooms, drunk.in_rooms);
    }
  }
  count_elsewhere(request.chair, all.total());
  return {};
}

// The chair also takes that seat's place in the order of the next match.
void Room::give_seat(int seat, int place) {
  state_.table.give_seat(seat, place);
  for (const Player& later : std::span(table().players()).subspan(seat + 1)) {
    if (const int to = place_of(later.chair); to >= 0)
      return void(state_.table.move_player(place, std::min(place, to)));
  }
}

std::string_view Room::take_seat(const Member& member, ChairId left) {
  if (!table().traits().has_computers) return error::kNotInThisGame;
  const int seat = seat_of(left);
  if (!table().is_unfinished() || seat == kNoSeat || !table().is_vacant(seat) ||
      seat_of(member.chair) != kNoSeat)
    return error::kNoFreeSeat;
  give_seat(seat, place_of(member.chair));
  return {};
}

// Someone who comes back under their name gets the seat that they left. A game that seats latecomers also
// sees off those who have gone and brings in those who have come, as soon as its rules allow it.
void Room::follow_chairs(Change& change) {
  const auto count_seats = [&] { return static_cast<int>(table().players().size()); };
  for (int seat = 0; seat < count_seats(); ++seat) {
    if (!table().is_vacant(seat) || table().game().has_left(*table().referee(), seat)) continue;
    const auto back = std::ranges::find_if(chairs(), [&](const Player& chair) {
      return !chair.bot && seat_of(chair.chair) == kNoSeat &&
             table().who_is(chair.name).id == table().players()[seat].id;
    });
    if (back != chairs().end()) give_seat(seat, place_of(back->chair));
  }
  if (!table().traits().seats_latecomers() || !table().is_playing()) return;

  const auto add_events = [&](MoveResult result) {
    std::ranges::move(result.events, std::back_inserter(change.events));
  };
  const auto see_off = [&] {
    for (int seat = 0; seat < count_seats(); ++seat) {
      if (table().is_vacant(seat)) add_events(state_.table.play({.kind = Move::Kind::Leave, .seat = seat}));
    }
  };
  see_off();
  for (const Player& chair : Roster(chairs())) {
    if (seat_of(chair.chair) != kNoSeat) continue;
    add_events(state_.table.join(chair.name));
    if (const int seat = seat_of(chair.chair); seat != kNoSeat)
      state_.table.give_seat(seat, place_of(chair.chair));
  }
  // The last two players cannot leave until someone has joined them.
  see_off();
}

}  // namespace cartes::room
