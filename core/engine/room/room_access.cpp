// Who gets into a family table: a seat's devices, its private link, and those who knock.
#include "cards/lists.h"
#include "json/fields.h"
#include "people/names.h"
#include "room/room.h"

namespace cartes::room {
namespace {

constexpr int kRevokedRemembered = 20;

std::string new_key(const Moment& moment) {
  return json::to_hex(moment.seeds.cards) + json::to_hex(moment.seeds.computers);
}

}  // namespace

bool Room::is_closed() const {
  return is_family() && (table().state().deals > 0 || !table().can_add_player());
}

bool Room::may_enter(const Member& member) const {
  return !is_closed() || member.chair != kNoChair || member.is_admitted;
}

// A leader who has lost their device cannot let themselves back in, so the next in line may.
bool Room::may_recover(ChairId helper, ChairId chair) const {
  if (helper == kNoChair || helper == chair || owner_of(chair) == nullptr) return false;
  if (helper == leader()) return true;
  const auto is_recent = [&](const Member& device) {
    return device.chair == chair &&
           (device.is_connected() || state_.ticked_at - device.away_since < kOverdueMs);
  };
  return chair == leader() && helper == leader(chair) && std::ranges::none_of(state_.members, is_recent);
}

// The seat's other devices lose it. With no token, the new member only holds the chair for its link.
void Room::give_chair_to(ChairId chair, const std::string& token) {
  std::vector<Member>& members = state_.members;
  const auto kept = std::ranges::find_if(
      members, [&](const Member& member) { return member.chair == chair && member.token == token; });
  const Member next = kept != members.end() ? *kept : new_device(chair, token);
  std::vector<std::string>& revoked = family().revoked;
  for (const Member& member : members) {
    if (member.chair == chair && !member.token.empty() && member.token != token)
      revoked.push_back(member.token);
  }
  while (std::ssize(revoked) > kRevokedRemembered) revoked.erase(revoked.begin());
  std::erase_if(members, [&](const Member& member) {
    return member.chair == chair || (!token.empty() && member.token == token);
  });
  members.push_back(next);
  record_of(chair).key.clear();
  record_of(chair).issued_by = kNoChair;
}

Member Room::new_device(ChairId chair, const std::string& token) const {
  const Member& other = *owner_of(chair);
  return {.token = token,
          .chair = chair,
          .away_since = state_.ticked_at,
          .stays_away = other.stays_away,
          .was_dealt_in = other.was_dealt_in,
          .missed = other.missed};
}

// With no chair, it makes sure that the sender has a link. Naming a chair ends its old link and its devices.
std::string_view Room::make_link(const Member& member, ChairId chair, const Moment& moment) {
  const ChairId own = member.chair;
  if (chair != kNoChair && chair != own) {
    if (owner_of(chair) == nullptr) return error::kNoSuchChair;
    if (!may_recover(own, chair)) return error::kNotLeader;
    give_chair_to(chair, "");
    record_of(chair).issued_by = own;
    add_word(own, Book::Word::Kind::Recovery, chairs()[place_of(chair)].name);
  } else if (chair == own) {
    give_chair_to(own, std::string(member.token));
  }
  ChairRecord& record = record_of(chair == kNoChair ? own : chair);
  if (record.key.empty()) record.key = new_key(moment);
  return {};
}

std::string_view Room::follow_link(const Request& hello) {
  const auto record = std::ranges::find(family().records, hello.key, &ChairRecord::key);
  if (record == family().records.end()) return error::kLinkRevoked;
  const ChairId chair = record->chair;
  std::vector<Member>& members = state_.members;
  if (record->issued_by != kNoChair) {
    // Someone else has seen this link, so its first use is its last.
    give_chair_to(chair, hello.token);
    return {};
  }
  const Member device = new_device(chair, hello.token);
  if (std::ranges::count(members, chair, &Member::chair) >= kMaxDevices) {
    const auto idlest = std::ranges::min_element(members, {}, [&](const Member& member) {
      return std::tuple(member.chair != chair, member.is_connected(), member.away_since);
    });
    if (idlest->is_connected() || state_.ticked_at - idlest->away_since < kIdleDeviceMs)
      return error::kTooManyDevices;
    members.erase(idlest);
  }
  std::erase_if(members, [&](const Member& member) { return member.token == hello.token; });
  members.push_back(device);
  return {};
}

// An error keeps the phone out. The change has happened if there is something to store all the same.
Change Room::check_in(const Request& hello) {
  const Member* known = member_with(hello.token);
  if (known != nullptr && known->chair != kNoChair) return {};
  std::vector<Applicant>& applicants = family().applicants;
  const auto is_own = [&](const Applicant& each) { return each.token == hello.token; };
  if (!hello.key.empty()) {
    if (const std::string_view refusal = follow_link(hello); !refusal.empty()) return {refusal};
    std::erase_if(applicants, is_own);
    std::erase(family().revoked, hello.token);
    return {};
  }
  if (contains(family().revoked, hello.token)) return {error::kLinkRevoked};
  // A seated player's namesake may be that player, in another browser. The leader can tell.
  const auto is_namesake = [&](const Player& chair) {
    return !chair.bot && name_key(chair.name) == name_key(hello.name);
  };
  const bool may_be_seated = known == nullptr && !hello.watch && std::ranges::any_of(chairs(), is_namesake);
  if (may_enter(known != nullptr ? *known : Member{}) && !may_be_seated) return {};

  if (is_longer_than(hello.name, kMaxNameLength)) return {error::kNameTooLong};
  if (const auto waiting = std::ranges::find_if(applicants, is_own); waiting != applicants.end()) {
    if (!waiting->is_turned_away) return {error::kLeaderMustAgree};
    applicants.erase(waiting);
    return {error::kTurnedAway, true};
  }
  if (std::ssize(applicants) >= kMaxKnocks) applicants.erase(applicants.begin());
  applicants.push_back({{++family().last_id, clean_name(hello.name), hello.watch}, hello.token});
  return {error::kLeaderMustAgree, true};
}

std::string_view Room::admit(ChairId helper, const Request& request) {
  const ChairId chair = request.chair;
  if (chair != kNoChair && (chair == helper || owner_of(chair) == nullptr)) return error::kNoSuchChair;
  if (chair == kNoChair ? helper != leader() : !may_recover(helper, chair)) return error::kNotLeader;
  std::vector<Applicant>& applicants = family().applicants;
  const auto found = std::ranges::find_if(applicants, [&](const Applicant& each) {
    return each.knock.id == request.knock && !each.is_turned_away;
  });
  if (found == applicants.end()) return error::kNoSuchKnock;
  const Applicant applicant = std::move(*found);
  applicants.erase(found);
  std::erase_if(state_.removals, [&](const Removal& removal) {
    return removal.token == applicant.token || name_key(removal.chair.name) == name_key(applicant.knock.name);
  });
  if (chair != kNoChair) {
    give_chair_to(chair, applicant.token);
    add_word(helper, Book::Word::Kind::Recovery, chairs()[place_of(chair)].name);
    return {};
  }
  std::vector<Member>& members = state_.members;
  std::erase_if(members, [&](const Member& member) { return member.token == applicant.token; });
  const auto is_visitor = [](const Member& member) { return member.is_admitted && member.chair == kNoChair; };
  if (std::ranges::count_if(members, is_visitor) >= kMaxWatchers)
    members.erase(std::ranges::find_if(members, is_visitor));
  members.push_back({.token = applicant.token, .away_since = state_.ticked_at, .is_admitted = true});
  // They may not be back before the next deal. If every chair is taken, they watch.
  if (!applicant.knock.watch) sit(members.back(), {.name = applicant.knock.name});
  return {};
}

// With no knock, it sends away every watcher.
std::string_view Room::turn_away(std::int64_t knock) {
  if (knock == 0) {
    std::erase_if(state_.members, [](const Member& member) { return member.chair == kNoChair; });
    return {};
  }
  for (Applicant& each : family().applicants) {
    if (each.knock.id != knock) continue;
    each.is_turned_away = true;
    return {};
  }
  return error::kNoSuchKnock;
}

std::string_view Room::refusal_of(const std::string& token) const {
  if (!is_family()) return error::kNotOverDays;
  const Member* member = member_with(token);
  if (member != nullptr && may_enter(*member)) return {};
  return contains(family().revoked, token) ? error::kLinkRevoked : error::kTurnedAway;
}

}  // namespace cartes::room
