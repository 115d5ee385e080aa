// What the worker may call. Texts go in and out through one buffer; core.js is the other side.
#include <emscripten/emscripten.h>
#include <unistd.h>

#include <array>
#include <string>
#include <vector>

#include "cards/notation.h"
#include "games/list.h"
#include "room/code.h"
#include "room/question.h"
#include "room/server.h"
#include "room/stored.h"

namespace {

using namespace cartes;
using namespace cartes::room;

std::string buffer;

// From crypto.getRandomValues.
std::array<std::uint64_t, 2> random_numbers() {
  std::array<std::uint64_t, 2> numbers{};
  if (getentropy(numbers.data(), sizeof numbers) != 0) __builtin_trap();
  return numbers;
}

// JavaScript's numbers hold times and connection ids exactly.
std::int64_t whole(double number) { return static_cast<std::int64_t>(number); }

Moment moment_at(double now, bool can_push) {
  const auto [deal_seed, bot_seed] = random_numbers();
  return {whole(now), {deal_seed, bot_seed}, can_push};
}

// A line for each effect: its verb, a number, a tab and a text. Our JSON holds neither a tab nor a line
// break.
void put_effect(std::string_view verb, std::int64_t number, std::string_view text = {}) {
  buffer.append(verb).append(" ").append(std::to_string(number)).append("\t").append(text).append("\n");
}

void put_effects(const RoomServer& server, const Effects& effects) {
  buffer.clear();
  if (effects.store) put_effect("store", 0, write_room(server.room()));
  if (effects.store_earlier_turns) put_effect("store", 1, write_earlier_turns(server.room()));
  if (effects.store_archive) put_effect("store", 2, write_archive(server.room()));
  for (const auto& [to, text] : effects.frames) put_effect("send", to, text);
  for (const ConnectionId id : effects.closes) put_effect("close", id);
  for (const Push& push : effects.pushes) put_effect("push", push.id, write_frame(push));
  if (!effects.question.empty()) put_effect("think", server.room().table().revision(), effects.question);
  if (effects.moves > 0) put_effect("moved", effects.moves);
  for (const std::string& error : effects.refusals) put_effect("refused", 0, error);
  // A family table sleeps for days, so it pays for a write rather than be woken early.
  put_effect(effects.erase ? "erase" : "wake", server.next_wake(),
             server.room().is_family() ? "exactly" : "");
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* rooms_reserve(std::size_t bytes) {
  buffer.resize(bytes);
  return buffer.data();
}
EMSCRIPTEN_KEEPALIVE const char* rooms_text() { return buffer.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t rooms_length() { return buffer.size(); }
EMSCRIPTEN_KEEPALIVE std::size_t rooms_max_frame_bytes() { return kMaxFrameBytes; }

// These three leave an empty text where there is no answer.
EMSCRIPTEN_KEEPALIVE void rooms_make_code() { buffer = make_code(random_numbers()[0]); }
EMSCRIPTEN_KEEPALIVE void rooms_read_code() { buffer = read_code(buffer).value_or(""); }
EMSCRIPTEN_KEEPALIVE void rooms_new(double now) {
  install_listed_games();
  const Game* game = find_game(buffer);
  buffer = game == nullptr ? "" : write_room(Room(*game, whole(now)));
}

// The buffer holds a line for each of the three stored texts, then a line for each open socket. Null if the
// room cannot be read.
EMSCRIPTEN_KEEPALIVE RoomServer* rooms_load(double now, double kept_idle) {
  install_listed_games();
  const std::vector<std::string_view> lines = split(buffer, '\n');
  std::optional<Room> room = lines.size() < 3 ? std::nullopt : read_room(lines[0], lines[1], lines[2]);
  if (!room) return nullptr;
  std::vector<ConnectionId> open;
  for (const std::string_view line : std::span(lines).subspan(3))
    open.push_back(std::stoll(std::string(line)));
  return new RoomServer(std::move(*room), open, whole(now), kept_idle > 0 ? whole(kept_idle) : kKeptIdleMs);
}
EMSCRIPTEN_KEEPALIVE void rooms_free(RoomServer* server) { delete server; }

EMSCRIPTEN_KEEPALIVE void rooms_invitation(const RoomServer* server) {
  buffer = write_frame(server->room().invitation());
}

EMSCRIPTEN_KEEPALIVE bool rooms_knows(const RoomServer* server) {
  const std::optional<Request> request = read_request(buffer);
  return request && server->room().knows(*request);
}

// Null if the buffer holds no question.
EMSCRIPTEN_KEEPALIVE Thinker* rooms_start_thinking() {
  install_listed_games();
  return thinker_for(buffer).release();
}
// One slice. It leaves an empty text, until the last one leaves the plan and frees the thinker.
EMSCRIPTEN_KEEPALIVE void rooms_think(Thinker* thinker) {
  const std::vector<std::string> moves = thinker->think();
  buffer = moves.empty() ? "" : write_plan(moves);
  if (!moves.empty()) delete thinker;
}

EMSCRIPTEN_KEEPALIVE void rooms_open(RoomServer* server, double now, double connection) {
  put_effects(*server, server->open(whole(connection), whole(now)));
}
EMSCRIPTEN_KEEPALIVE void rooms_receive(RoomServer* server, double now, double connection, bool can_push) {
  put_effects(*server, server->receive(whole(connection), buffer, moment_at(now, can_push)));
}
EMSCRIPTEN_KEEPALIVE void rooms_ask(RoomServer* server, double now, double, bool can_push) {
  put_effects(*server, server->ask(buffer, moment_at(now, can_push)));
}
EMSCRIPTEN_KEEPALIVE void rooms_pushed(RoomServer* server, double now, double push, int status,
                                       double retry_after) {
  put_effects(*server, server->pushed({whole(push), status, whole(retry_after)}, whole(now)));
}
EMSCRIPTEN_KEEPALIVE void rooms_planned(RoomServer* server, double now, double revision) {
  put_effects(*server, server->planned(whole(revision), buffer, whole(now)));
}
EMSCRIPTEN_KEEPALIVE void rooms_close(RoomServer* server, double now, double connection) {
  put_effects(*server, server->close(whole(connection), whole(now)));
}
EMSCRIPTEN_KEEPALIVE void rooms_wake(RoomServer* server, double now, double) {
  put_effects(*server, server->wake(whole(now)));
}
}
