// Taking and losing a chair, and what follows a person to it: their total, « Ne boit pas » and their seat.
#include <algorithm>

#include "cards/lists.h"
#include "evening/names.h"
#include "room/room.h"

namespace cartes::room {
namespace {

// Phones that lost their chair and are not connected.
constexpr int kUnseatedRemembered = 8;

bool is_too_long(std::string_view name) { return name.size() > kMaxTypedBytes || is_name_too_long(name); }

bool is_same_name(std::string_view one, std::string_view other) { return name_key(one) == name_key(other); }

// The name for a chair: one that no other chair has. Totals follow names, so the others keep theirs.
std::string free_name(const Roster& chairs, ChairId chair, std::string_view typed) {
  std::vector<std::string> names;
  for (const Player& other : chairs) {
    if (other.id != chair && !other.bot) names.push_back(other.name);
  }
  names.emplace_back(typed);
  return distinct_names(names).back();
}

}  // namespace

Totals Room::totals_at(ChairId chair) const {
  const int place = place_of(state_.chairs, chair);
  if (state_.game != GameKind::Sec || place == kBystander) return {};
  const int seat = seat_of(chair);
  return seat != kBystander ? state_.party.totals(state_.game, seat)
                            : state_.party.totals_of(state_.game, person_at(state_.chairs[place]).id);
}

bool Room::is_vacant(int seat) const {
  return !state_.table[seat].bot && place_of(state_.chairs, state_.table[seat].id) == kBystander;
}

bool Room::is_removed(const Member& member) const {
  return std::ranges::count(state_.removals, member.token, &Removal::token) > 0;
}

// A new name would start the total again, and with it the limit on sips.
bool Room::may_rename(const Member& member) const {
  return member.chair >= state_.first_newcomer && seat_of(member.chair) == kBystander &&
         totals_at(member.chair).sips == 0;
}

void Room::count_elsewhere(ChairId chair, int sips) {
  const int place = place_of(state_.chairs, chair);
  if (state_.game != GameKind::Sec || place == kBystander) return;
  const Seconds now = state_.ticked_at / 1000;
  state_.party.refresh(now);
  if (sips > 0) state_.party.count_elsewhere(person_at(state_.chairs[place]), sips, now);
}

// Taking a chair never ends « Ne boit pas »: only an `abstain` request does.
std::string_view Room::add_chair(std::string_view name, std::optional<rami::Level> level, bool abstains) {
  if (is_too_long(name)) return error::kNameTooLong;
  Roster& chairs = state_.chairs;
  if (std::ssize(chairs) >= max_players(state_.game)) return error::kRoomFull;
  Player chair{.id = state_.next_chair++,
               .name = level ? "" : free_name(chairs, kNoChair, name),
               .emoji = free_emoji(chairs),
               .bot = level};
  chair.abstains = abstains || (!level && person_at(chair).abstains);
  chairs.push_back(std::move(chair));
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
    member.chair = state_.chairs.back().id;
    member.was_removed = false;
  } else {
    if (is_too_long(request.name)) return error::kNameTooLong;
    if (!may_rename(member)) return error::kNameIsFixed;
    drunk = std::max(drunk, totals_at(member.chair).elsewhere);
    Player& chair = state_.chairs[place_of(state_.chairs, member.chair)];
    chair.name = free_name(state_.chairs, member.chair, request.name);
    chair.abstains = chair.abstains || person_at(chair).abstains;
  }
  // A namesake with no phone connected may be this same person, from another browser.
  for (const Player& other : state_.chairs) {
    const Member* owner = owner_of(other.id);
    if (other.id == member.chair || other.bot || !is_same_name(other.name, request.name) ||
        (owner != nullptr && owner->connection != kNoConnection))
      continue;
    drunk = std::max(drunk, totals_at(other.id).sips + totals_at(other.id).elsewhere);
    if (other.abstains) state_.chairs[place_of(state_.chairs, member.chair)].abstains = true;
  }
  count_elsewhere(member.chair, drunk);
  return {};
}

// A seat of the game under way outlives its chair: a computer or the leader plays it meanwhile.
std::string_view Room::unseat(ChairId chair) {
  const int place = place_of(state_.chairs, chair);
  if (place == kBystander) return error::kNoSuchChair;
  if (const Player& leaver = state_.chairs[place]; state_.game == GameKind::Sec)
    state_.party.set_abstains(person_at(leaver), leaver.abstains);
  fix_characters(state_.chairs);
  state_.chairs.erase(state_.chairs.begin() + place);
  if (Member* member = owner_of(chair)) {
    *member = {.token = member->token,
               .connection = member->connection,
               .was_removed = true,
               .accepted = member->accepted};
  }
  const auto is_gone = [](const Member& member) {
    return member.was_removed && member.connection == kNoConnection;
  };
  while (std::ranges::count_if(state_.members, is_gone) > kUnseatedRemembered)
    state_.members.erase(std::ranges::find_if(state_.members, is_gone));

  const auto is_at_table = [&](const Player& seat) { return owner_of(seat.id) != nullptr; };
  if (std::ranges::none_of(state_.table, is_at_table)) stop();
  if (leader() != kNoChair) return {};
  state_.chairs.clear();
  state_.removals.clear();
  return {};
}

std::string_view Room::remove(ChairId chair) {
  const int place = place_of(state_.chairs, chair);
  if (place == kBystander) return error::kNoSuchChair;
  if (const Member* owner = owner_of(chair); owner != nullptr && chair != leader()) {
    if (std::ssize(state_.removals) >= kMaxRemoved) state_.removals.erase(state_.removals.begin());
    state_.removals.push_back({state_.chairs[place], owner->token});
  }
  unseat(chair);
  if (is_under_way() && removal_stops(state_.game, std::ssize(state_.chairs))) stop();
  return {};
}

// Everyone says for themselves whether they drink. The leader says it for a guest.
std::string_view Room::abstain(const Member& member, const Request& request) {
  const ChairId chair = request.chair == kNoChair ? member.chair : request.chair;
  const int place = place_of(state_.chairs, chair);
  if (state_.game != GameKind::Sec) return error::kNotInThisGame;
  if (place == kBystander) return error::kNoSuchChair;
  if (chair != member.chair && (member.chair != leader() || owner_of(chair) != nullptr))
    return error::kNotLeader;
  state_.chairs[place].abstains = request.abstains;
  return {};
}

// Each phone has games of its own, whose sips add up. Several phones may have seen the same other room.
std::string_view Room::report(Member& member, const Request& request) {
  const int place = place_of(state_.chairs, request.chair);
  if (state_.game != GameKind::Sec) return error::kNotInThisGame;
  if (place == kBystander) return error::kNoSuchChair;
  if (request.abstains) state_.chairs[place].abstains = true;
  const Seconds now = state_.ticked_at / 1000;
  std::erase_if(member.reports, [&](const SipReport& old) {
    return old.chair == request.chair || place_of(state_.chairs, old.chair) == kBystander;
  });
  member.reports.push_back({request.chair, request.known, now});
  Drunk all;
  for (const Member& other : state_.members) {
    for (const auto& [chair, drunk, told_at] : other.reports) {
      if (chair != request.chair || told_at <= now - kEveningGap) continue;
      add_to(all.on_phone, drunk.on_phone);
      all.in_rooms = std::max(all.in_rooms, drunk.in_rooms);
    }
  }
  count_elsewhere(request.chair, all.total());
  return {};
}

// The chair also takes that seat's place in the order of the next game.
void Room::give_seat(int seat, ChairId chair) {
  const int from = place_of(state_.chairs, chair);
  state_.table[seat] = state_.chairs[from];
  for (const Player& later : std::span(state_.table).subspan(seat + 1)) {
    if (const int to = place_of(state_.chairs, later.id); to != kBystander) {
      move_item(state_.chairs, from, std::min(from, to));
      return;
    }
  }
}

// Someone who comes back under their name gets the seat that they left. In Mise à Sec, once the game has
// seen them off, `follow_chairs` brings them back in by the rules instead.
void Room::return_seats() {
  for (int seat = 0; seat < std::ssize(state_.table); ++seat) {
    const sec::View* sec = state_.party.sec_view();
    if (!is_vacant(seat) || (sec != nullptr && sec->seats[seat].has_left)) continue;
    const PersonId leaver = state_.party.players(state_.game)[seat].id;
    const auto back = std::ranges::find_if(state_.chairs, [&](const Player& chair) {
      return !chair.bot && seat_of(chair.id) == kBystander && person_at(chair).id == leaver;
    });
    if (back != state_.chairs.end()) give_seat(seat, back->id);
  }
}

std::string_view Room::take_seat(const Member& member, ChairId left) {
  if (state_.game != GameKind::Rami) return error::kNotInThisGame;
  const int seat = seat_of(left);
  if (!state_.party.is_unfinished(state_.game) || seat == kBystander || !is_vacant(seat) ||
      seat_of(member.chair) != kBystander)
    return error::kNoFreeSeat;
  give_seat(seat, member.chair);
  state_.party.hand_seat_over(seat, state_.table[seat].name);
  return {};
}

}  // namespace cartes::room
