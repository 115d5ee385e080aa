#include "room/frames.h"

#include "room/fields.h"
#include "wire/fields.h"

namespace cartes::room {
namespace {

using save::field;
using save::JsonInput;
using save::JsonOutput;

void begin_frame(JsonOutput& json, const std::string& type) {
  json.begin_object();
  wire::put(json, "type", type);
}

std::string end_frame(JsonOutput& json) {
  json.end_object();
  return json.text();
}

State read_state(JsonInput& json, std::string_view text) {
  State state;
  field(json, "revision", state.revision);
  field(json, "seat", state.seat);
  field(json, "history_from", state.history_from);
  save::sparse_field(json, "accepted", state.accepted);
  field(json, "room", state.hall);
  const auto take = [&](auto update) {
    JsonInput::expect(update && update->view.seats.size() == state.hall.table.size());
    state.update = std::move(*update);
  };
  if (state.hall.table.empty()) return state;
  if (state.hall.game == GameKind::Sec) {
    take(wire::read_sec_update(text));
    state.hall.sec_in_play = std::get<Update<Sec>>(state.update).view.options;
  } else {
    take(wire::read_rami_update(text));
    state.hall.rami_in_play =
        with_clock_if(state.hall.is_timed, std::get<Update<Rami>>(state.update).view.rules);
  }
  return state;
}

Told read_by_type(JsonInput& json, std::string_view text) {
  std::string type;
  field(json, "type", type);
  if (type == "state") return read_state(json, text);
  if (type == "refused") {
    Refused refused;
    field(json, "error", refused.error);
    save::sparse_field(json, "id", refused.id);
    return refused;
  }
  if (type == "reaction") {
    Reacted reacted;
    field(json, "chair", reacted.chair);
    field(json, "reaction", reacted.reaction);
    return reacted;
  }
  if (type != "invitation") return {};
  Invitation invitation;
  serialize(json, invitation);
  return invitation;
}

}  // namespace

std::string write_frame(const Request& request) { return save::write_json(request); }

std::string write_frame(const State& state) {
  JsonOutput json;
  begin_frame(json, "state");
  if (const auto* rami = std::get_if<Update<Rami>>(&state.update)) {
    wire::add_update(json, *rami);
  } else if (const auto* sec = std::get_if<Update<Sec>>(&state.update)) {
    wire::add_update(json, *sec);
  } else {
    wire::put(json, "revision", state.revision);
    wire::put(json, "seat", state.seat);
    wire::put(json, "view", std::optional<int>());
    wire::put(json, "events", std::vector<int>());
  }
  wire::put(json, "history_from", state.history_from);
  save::sparse_field(json, "accepted", state.accepted);
  wire::put(json, "room", state.hall);
  return end_frame(json);
}

std::string write_frame(const Refused& refused) {
  JsonOutput json;
  begin_frame(json, "refused");
  wire::put(json, "error", refused.error);
  save::sparse_field(json, "id", refused.id);
  return end_frame(json);
}

std::string write_frame(const Reacted& reacted) {
  JsonOutput json;
  begin_frame(json, "reaction");
  wire::put(json, "chair", reacted.chair);
  wire::put(json, "reaction", reacted.reaction);
  return end_frame(json);
}

std::string write_frame(const Invitation& invitation) {
  JsonOutput json;
  begin_frame(json, "invitation");
  Invitation copy = invitation;
  serialize(json, copy);
  return end_frame(json);
}

std::optional<Request> read_request(std::string_view text) { return save::read_json<Request>(text); }

std::optional<Told> read_told(std::string_view text) {
  JsonInput json(text);
  json.lists_cards = true;
  if (!json.is_whole()) return std::nullopt;
  try {
    json.begin_object();
    return read_by_type(json, text);
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes::room
