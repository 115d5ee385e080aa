#include "room/stored.h"

#include <algorithm>

#include "cards/lists.h"
#include "evening/names.h"
#include "room/fields.h"
#include "save/migration.h"
#include "save/party_fields.h"
#include "save/save.h"

namespace cartes::save {

template <Json Archive>
void serialize(Archive& archive, room::SipReport& report) {
  field(archive, "chair", report.chair);
  serialize(archive, report.drunk);
  field(archive, "told_at", report.told_at);
}

template <Json Archive>
void serialize(Archive& archive, room::Member& member) {
  field(archive, "token", member.token);
  field(archive, "chair", member.chair);
  field(archive, "connection", member.connection);
  field(archive, "away_since", member.away_since);
  field(archive, "stays_away", member.stays_away);
  field(archive, "timeouts", member.timeouts);
  field(archive, "removed", member.was_removed);
  sparse_field(archive, "awaited_again", member.is_awaited_again);
  sparse_field(archive, "accepted", member.accepted);
  sparse_field(archive, "missed", member.missed);
  sparse_field(archive, "reports", member.reports);
}

template <Json Archive>
void serialize(Archive& archive, room::Removal& removal) {
  field(archive, "chair", removal.chair);
  field(archive, "token", removal.token);
}

}  // namespace cartes::save

namespace cartes::room {
namespace {

using save::field;

bool is_count(std::int64_t number) { return number >= 0 && number < kCountLimit; }

constexpr int kTurnsShelvedAtOnce = 4;

// The end of the items that belong to turns before `turn`.
template <class List>
auto end_of_turns(List& list, int turn) {
  return std::ranges::find_if(list, [&](const auto& item) { return item.turn >= turn; });
}

template <class List>
void put_back(save::JsonInput& archive, const char* name, List& list) {
  List earlier;
  field(archive, name, earlier);
  list.insert(list.begin(), earlier.begin(), earlier.end());
}

void put_back_turns(rami::Game& game, std::string_view text, std::pair<int, int> shelf) {
  save::JsonInput archive(text);
  std::pair<int, int> found;
  archive.begin_object();
  field(archive, "deal", found.first);
  field(archive, "turns", found.second);
  save::JsonInput::expect(archive.is_whole() && found == shelf);
  put_back(archive, "history", game.history);
  put_back(archive, "past", game.past_turns);
  save::share_rules(game);
}

// All but the party, which has a version of its own.
template <class Archive, class State>
void room_fields(Archive& archive, State& state) {
  field(archive, "game", state.game);
  field(archive, "advice", state.advice);
  field(archive, "members", state.members);
  save::sparse_field(archive, "removals", state.removals);
  field(archive, "chairs", state.chairs);
  field(archive, "table", state.table);
  field(archive, "first_seat", state.first_seat);
  field(archive, "next_chair", state.next_chair);
  field(archive, "first_newcomer", state.first_newcomer);
  field(archive, "deal", state.deal);
  field(archive, "revision", state.revision);
  field(archive, "ticked_at", state.ticked_at);
  field(archive, "used_at", state.used_at);
}

bool are_chairs(const RoomState& state, const Roster& chairs, int most) {
  const auto is_chair = [&](const Player& chair) {
    return chair.id > kNoChair && chair.id < state.next_chair &&
           std::ranges::count(chairs, chair.id, &Player::id) == 1 && is_shown_name(chair.emoji) &&
           !chair.deals && (chair.bot ? facts_of(state.game).has_computers : is_shown_name(chair.name));
  };
  return std::ssize(chairs) <= most && std::ranges::all_of(chairs, is_chair);
}

bool is_member(const RoomState& state, const Member& member) {
  const int place = place_of(state.chairs, member.chair);
  const auto is_alone = [&](auto key) { return std::ranges::count(state.members, member.*key, key) == 1; };
  const auto is_total = [](int turns) { return turns >= 0 && turns <= kMaxTotal; };
  return is_count(member.accepted) && is_total(member.missed.timed_out) && is_total(member.missed.stood_in) &&
         is_alone(&Member::token) && is_count(member.away_since) && member.timeouts >= 0 &&
         member.timeouts <= kTimeoutsBeforeStandIn &&
         (member.connection == kNoConnection || is_alone(&Member::connection)) &&
         (member.chair == kNoChair ||
          (place != kBystander && !state.chairs[place].bot && is_alone(&Member::chair)));
}

// Version 1 marked an absent player as « Ne boit pas ». Their chair says what they had really chosen.
void from_version_1(RoomState& state) {
  PartyState party = state.party.state();
  for (std::size_t seat = 0; party.sec && seat < state.table.size(); ++seat) {
    Player& player = party.sec->players[seat];
    const int place = place_of(state.chairs, state.table[seat].id);
    if (!player.abstains || place == kBystander || state.chairs[place].abstains) continue;
    player.is_absent = true;
    player.abstains = find_person(party.evening.sec, player.id)->abstains = false;
  }
  state.party = Party(std::move(party));
}

}  // namespace

bool is_valid(const RoomState& state) {
  const PartyState& party = state.party.state();
  const bool has_other_game = state.game == GameKind::Sec ? party.rami.has_value() : party.sec.has_value();
  return is_valid(party) && !has_other_game && are_chairs(state, state.chairs, max_players(state.game)) &&
         are_chairs(state, state.table, sec::kMaxSeats) &&
         state.table.size() == state.party.players(state.game).size() &&
         (state.table.empty() || has_index(state.table, state.first_seat)) && state.deal >= 0 &&
         state.deal < kMaxTotal && is_count(state.next_chair) && is_count(state.revision) &&
         is_count(state.ticked_at) && is_count(state.used_at) &&
         std::ranges::all_of(state.members, [&](const Member& member) { return is_member(state, member); });
}

std::pair<int, int> shelf_of(const Room& room) {
  const auto& round = room.state().party.state().rami;
  return {room.state().deal, round ? round->game.turn / kTurnsShelvedAtOnce * kTurnsShelvedAtOnce : 0};
}

std::string write_earlier_turns(const Room& room) {
  const auto [deal, turns] = shelf_of(room);
  save::JsonOutput archive;
  archive.begin_object();
  field(archive, "deal", deal);
  field(archive, "turns", turns);
  if (const auto& round = room.state().party.state().rami) {
    const rami::Game& game = round->game;
    const std::vector history(game.history.begin(), end_of_turns(game.history, turns));
    const std::vector past(game.past_turns.begin(), end_of_turns(game.past_turns, turns));
    field(archive, "history", history);
    field(archive, "past", past);
  }
  archive.end_object();
  return archive.text();
}

std::string write_room(const Room& room) {
  const int earlier_turns = shelf_of(room).second;
  PartyState party = room.state().party.state();
  if (party.rami) {
    rami::Game& game = party.rami->game;
    game.history.erase(game.history.begin(), end_of_turns(game.history, earlier_turns));
    game.past_turns.erase(game.past_turns.begin(), end_of_turns(game.past_turns, earlier_turns));
  }
  save::JsonOutput archive;
  archive.begin_object();
  field(archive, "version", kStoredVersion);
  field(archive, "party_version", save::kVersion);
  room_fields(archive, room.state());
  field(archive, "earlier_turns", earlier_turns);
  field(archive, "party", party);
  archive.end_object();
  return archive.text();
}

std::optional<Room> read_room(std::string_view text, std::string_view earlier_turns) {
  save::JsonInput archive(text);
  try {
    int version = 0;
    archive.begin_object();
    field(archive, "version", version);
    field(archive, "party_version", archive.version);
    if (!archive.is_whole() || version < 1 || version > kStoredVersion || archive.version > save::kVersion)
      return std::nullopt;
    RoomState state;
    PartyState party;
    room_fields(archive, state);
    field(archive, "party", party);
    int turns = 0;
    field(archive, "earlier_turns", turns);
    if (turns > 0 && party.rami) put_back_turns(party.rami->game, earlier_turns, {state.deal, turns});
    if (!is_valid(party)) return std::nullopt;
    state.party = save::migrated(std::move(party), archive.version);
    if (!is_valid(state)) return std::nullopt;
    if (version == 1) from_version_1(state);
    return Room(std::move(state));
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes::room
