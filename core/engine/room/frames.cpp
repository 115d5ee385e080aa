#include "room/frames.h"

#include "room/fields.h"
#include "table/update_fields.h"

namespace cartes::room {
namespace {

// The options go under the game's id.
struct GameRules {
  const Game* game;
  TableRules rules;
  std::optional<RoomPace> pace;
};

}  // namespace
}  // namespace cartes::room

namespace cartes::json {

template <>
inline constexpr std::string_view kWords<room::Summary::Status> =
    "seating your_turn waiting round_over match_over";

template <Json Archive>
void serialize(Archive& archive, room::GameRules& chosen) {
  if constexpr (Archive::is_loading::value) chosen.rules = {chosen.game->blank(Game::Part::Options)};
  sparse_field(archive, "timed", chosen.rules.timed);
  sparse_field(archive, "pace", chosen.pace);
  optional_field(archive, "advice", chosen.rules.advice);
  sparse_field(archive, "assist", chosen.rules.assist, true);
  optional_field(archive, std::string(chosen.game->traits.id).c_str(), chosen.rules.options);
}

template <Json Archive>
void serialize(Archive& archive, Chair& chair) {
  serialize(archive, static_cast<Player&>(chair));
  field(archive, "presence", chair.presence);
  sparse_field(archive, "sips", chair.sips);
}

template <Json Archive>
void serialize(Archive& archive, Standing& standing) {
  serialize(archive, standing.person);
  field(archive, "rank", standing.rank);
}

// A state always says whether the clock is on, even while nobody has chosen.
template <Json Archive>
void rules_fields(Archive& archive, TableView& table) {
  room::GameRules chosen{table.game, table.rules,
                         table.is_over_days ? room::RoomPace::Days : room::RoomPace::Live};
  bool is_clock_default = !table.rules.timed;
  chosen.rules.timed = table.is_next_timed();
  field(archive, "rules", chosen);
  field(archive, "people", table.people);
  field(archive, "default_clock", is_clock_default);
  if (is_clock_default) chosen.rules.timed.reset();
  table.rules = std::move(chosen.rules);
  table.is_over_days = chosen.pace == room::RoomPace::Days;
}

// A game with no final hands has an empty list there.
template <Json Archive>
void final_hands_field(Archive& archive, TableView& table) {
  if (table.final_hands.empty()) table.final_hands = table.game->blank(Game::Part::FinalHands);
  if (table.final_hands.empty()) return derived_field(archive, "final_hands", std::vector<int>());
  field(archive, "final_hands", table.final_hands);
}

// The reader has set `game` already.
template <Json Archive>
void serialize(Archive& archive, TableView& table) {
  derived_field(archive, "game", std::string(table.traits().id));
  rules_fields(archive, table);
  field(archive, "chairs", table.chairs);
  field(archive, "players", table.seats);
  field(archive, "you", table.you);
  field(archive, "leader", table.leader);
  sparse_field(archive, "awaited", table.awaited);
  sparse_field(archive, "removed_chairs", table.removed);
  sparse_field(archive, "removed", table.is_removed);
  field(archive, "watchers", table.watchers);
  field(archive, "deal", table.deal);
  field(archive, "under_way", table.is_playing);
  sparse_field(archive, "awaits_round", table.awaits_round);
  sparse_field(archive, "end_unseen", table.is_end_unseen);
  field(archive, "timed", table.is_timed);
  field(archive, "may_move", table.may_move);
  field(archive, "absent", table.is_absent);
  field(archive, "paused", table.is_paused);
  field(archive, "may_rename", table.may_rename);
  field(archive, "alcohol", table.has_alcohol);
  sparse_field(archive, "keeps_match", table.keeps_match);
  sparse_field(archive, "elsewhere", table.elsewhere);
  sparse_field(archive, "missed", table.missed);
  field(archive, "games", table.games);
  field(archive, "standings", table.standings);
  final_hands_field(archive, table);
}

template <Json Archive>
void serialize(Archive& archive, room::Summary::Row& row) {
  field(archive, "name", row.name);
  field(archive, "total", row.total);
}

template <Json Archive>
void serialize(Archive& archive, room::Summary& summary) {
  field(archive, "game", summary.game);
  field(archive, "name", summary.name);
  field(archive, "status", summary.status);
  field(archive, "turn_of", summary.turn_of);
  field(archive, "players", summary.players);
  field(archive, "knocks", summary.knocks);
  field(archive, "unread_words", summary.unread_words);
  field(archive, "seated", summary.is_seated);
  field(archive, "notified", summary.is_notified);
}

template <Json Archive>
void serialize(Archive& archive, room::SeatKey& key) {
  field(archive, "chair", key.chair);
  field(archive, "key", key.key);
}

template <Json Archive>
void serialize(Archive& archive, room::FamilyView& family) {
  field(archive, "summary", family.summary);
  field(archive, "closed", family.is_closed);
  field(archive, "waiting_since", family.waiting_since);
  field(archive, "devices", family.devices);
  field(archive, "read_word", family.read_word);
  field(archive, "visitors", family.visitors);
  field(archive, "keys", family.keys);
  field(archive, "recoverable", family.recoverable);
  field(archive, "knocks", family.knocks);
}

template <Json Archive>
void serialize(Archive& archive, room::Push& push) {
  field(archive, "subscription", push.subscription);
  field(archive, "language", push.language);
  field(archive, "message", push.message);
  field(archive, "table", push.table);
}

// Reading gives `value` a blank to fill, if the field is there.
template <Json Archive, class Value>
bool has_field(Archive& archive, const char* name, std::optional<Value>& value) {
  if constexpr (Archive::is_loading::value) {
    if (archive.has(name)) value.emplace();
  }
  return value.has_value();
}

template <Json Archive>
void family_fields(Archive& archive, room::State& state) {
  if (has_field(archive, "family", state.family)) field(archive, "family", *state.family);
  if (has_field(archive, "book", state.book)) book_field(archive, *state.book, *state.table.game);
  if constexpr (Archive::is_loading::value) {
    Input::expect(state.family.has_value() == state.table.is_over_days);
    if (archive.has("last_round")) state.last_round.emplace_back().table.game = state.table.game;
  }
  for (room::State& last : state.last_round) field(archive, "last_round", last);
}

// What a phone's screens may do at a room's table, which follows from the fields that were read.
void complete_table(room::State& state) {
  TableView& table = state.table;
  table.can_pause = table.can_reopen = table.keeps_record = false;
  table.has_lobby = table.signals_turn = true;
  table.may_ask_advice = table.rules.advice;
  if (table.is_unfinished()) table.unfinished_match_timed = table.is_timed;
  if (!state.update.view.empty()) table.options_in_play = table.game->options_in(state.update.view);
  for (std::vector<Chair>* list : {&table.chairs, &table.seats}) {
    for (Chair& chair : *list) {
      if (table.is_over_days && chair.presence == Presence::Away) chair.presence = Presence::Expected;
    }
  }
}

template <Json Archive>
void serialize(Archive& archive, room::State& state) {
  if constexpr (Archive::is_loading::value) field(archive, "room", state.table);
  update_fields(archive, state.update, *state.table.game, !state.table.seats.empty());
  field(archive, "history_from", state.history_from);
  sparse_field(archive, "accepted", state.accepted);
  if constexpr (Archive::is_loading::value) state.oldest_revision = state.update.revision;
  sparse_field(archive, "oldest_revision", state.oldest_revision, state.update.revision);
  derived_field(archive, "room", state.table);
  family_fields(archive, state);
  if constexpr (Archive::is_loading::value) complete_table(state);
}

template <Json Archive>
void serialize(Archive& archive, room::Refused& refused) {
  field(archive, "error", refused.error);
  sparse_field(archive, "id", refused.id);
}

template <Json Archive>
void serialize(Archive& archive, room::Reacted& reacted) {
  field(archive, "chair", reacted.chair);
  field(archive, "reaction", reacted.reaction);
}

template <Json Archive>
void serialize(Archive& archive, room::Invitation& invitation) {
  field(archive, "game", invitation.game);
  field(archive, "leader", invitation.leader);
  field(archive, "full", invitation.is_full);
  field(archive, "under_way", invitation.is_under_way);
  sparse_field(archive, "awaits_round", invitation.awaits_round);
  field(archive, "alcohol", invitation.has_alcohol);
  optional_field(archive, "pace", invitation.pace);
  sparse_field(archive, "name", invitation.name);
  sparse_field(archive, "closed", invitation.is_closed);
}

}  // namespace cartes::json

namespace cartes::room {
namespace {

template <class Frame>
std::string write_typed(const std::string& type, Frame& frame) {
  json::Output archive;
  archive.is_wire = true;
  archive.begin_object();
  json::field(archive, "type", type);
  serialize(archive, frame);
  archive.end_object();
  return archive.text();
}

template <class Frame>
Frame read_fields(json::Input& archive, Frame frame = {}) {
  serialize(archive, frame);
  return frame;
}

ServerMessage read_state(json::Input& archive) {
  std::string id;
  archive.name("room");
  archive.begin_object();
  json::field(archive, "game", id);
  archive.end_object();
  const Game* game = find_game(id);
  if (game == nullptr) return MissingGame{id};

  State state;
  state.table.game = game;
  return read_fields(archive, std::move(state));
}

}  // namespace

std::string write_frame(const Request& request) { return json::write(request); }
std::string write_frame(State state) { return write_typed("state", state); }
std::string write_frame(Refused refused) { return write_typed("refused", refused); }
std::string write_frame(Reacted reacted) { return write_typed("reaction", reacted); }
std::string write_frame(Invitation invitation) { return write_typed("invitation", invitation); }
std::string write_frame(Summary summary) { return write_typed("summary", summary); }
std::string write_frame(Push push) { return write_typed("push", push); }
std::string write_rules(const Game& game, const TableRules& rules, std::optional<RoomPace> pace) {
  return json::write(GameRules{&game, rules, pace});
}

std::optional<Request> read_request(std::string_view text) { return json::read<Request>(text); }

std::optional<TableRules> read_rules(const Game& game, std::string_view text) {
  std::optional<GameRules> chosen = json::read(text, GameRules{&game});
  return chosen ? std::optional(std::move(chosen->rules)) : std::nullopt;
}

std::optional<RoomPace> read_pace(const Game& game, std::string_view text) {
  const std::optional<GameRules> chosen = json::read(text, GameRules{&game});
  return chosen ? chosen->pace : std::nullopt;
}

std::optional<ServerMessage> read_server_message(std::string_view text) {
  json::Input archive(text);
  archive.is_wire = true;
  if (!archive.is_whole()) return std::nullopt;
  try {
    std::string type;
    archive.begin_object();
    json::field(archive, "type", type);
    if (type == "state") return read_state(archive);
    if (type == "refused") return read_fields<Refused>(archive);
    if (type == "reaction") return read_fields<Reacted>(archive);
    if (type == "invitation") return read_fields<Invitation>(archive);
    return ServerMessage();
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes::room
