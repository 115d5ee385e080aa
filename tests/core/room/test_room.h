#pragma once

#include <doctest/doctest.h>

#include <map>

#include "room/question.h"
#include "room/server.h"
#include "room/stored.h"

namespace cartes::room {

inline std::string token_of(int phone) {
  return std::string(kTokenDigits - 4, 'a') + std::to_string(1000 + phone);
}

inline std::string plan_for(std::string_view question) {
  const std::unique_ptr<Thinker> thinker = thinker_for(question);
  std::vector<std::string> moves;
  while (moves.empty()) moves = thinker->think();
  return write_plan(moves);
}

// A server with a clock, a disk and numbered phones.
struct TestRoom {
  explicit TestRoom(const Game& game) : server(Room(game, now), {}, now), stored(write_room(server.room())) {}

  struct Phone {
    ConnectionId connection = kNoConnection;
    std::vector<std::string> frames;
    State state;
    Book book;
    std::string error;
  };

  void carry_out(const Effects& effects) {
    if (effects.store) stored = write_room(server.room());
    if (effects.store_earlier_turns) earlier_turns = write_earlier_turns(server.room());
    if (effects.store_archive) archive = write_archive(server.room());
    pushes.insert(pushes.end(), effects.pushes.begin(), effects.pushes.end());
    is_erased = is_erased || effects.erase;
    for (const auto& [to, text] : effects.frames) {
      Phone& phone = phones[owners.at(to)];
      phone.frames.push_back(text);
      const ServerMessage message = read_server_message(text).value();
      if (const auto* told = std::get_if<State>(&message)) phone.state = *told;
      if (const auto* told = std::get_if<State>(&message); told != nullptr && told->book)
        phone.book = *told->book;
      if (const auto* refused = std::get_if<Refused>(&message)) phone.error = refused->error;
    }
    for (const ConnectionId id : effects.closes) {
      if (phones[owners.at(id)].connection == id) phones[owners.at(id)].connection = kNoConnection;
    }
    if (effects.question.empty()) return;
    questions.push_back(effects.question);
    if (answers_at_once) carry_out(server.planned(revision(), plan_for(effects.question), now));
  }

  void open(int phone) {
    owners[phones[phone].connection = ++last_connection] = phone;
    carry_out(server.open(last_connection, now));
  }

  // These return the refusal, or nothing.
  std::string send(int phone, std::string_view text) {
    phones[phone].error.clear();
    carry_out(server.receive(phones[phone].connection, text, {now, {++seed, seed * 31}, can_push}));
    return phones[phone].error;
  }
  std::string ask(int phone, const Request& request) { return send(phone, write_frame(request)); }
  std::string enter(int phone, std::string name = {}, bool watch = false) {
    open(phone);
    return ask(phone, {.token = token_of(phone), .name = std::move(name), .watch = watch});
  }
  std::string move(int phone, std::string text, std::optional<int> seat = {}) {
    return ask(phone, {.kind = Kind::Move, .revision = revision(), .move = std::move(text), .seat = seat});
  }

  void drop(int phone) {
    carry_out(server.close(std::exchange(phones[phone].connection, kNoConnection), now));
  }

  // As the server's alarm would.
  void wait(Milliseconds duration) {
    const Milliseconds end = now + duration;
    while (!is_erased && server.next_wake() <= end) {
      now = std::max(now, server.next_wake());
      carry_out(server.wake(now));
    }
    now = end;
  }

  // From what was stored, with every socket gone.
  void restart() {
    for (auto& [number, phone] : phones) phone.connection = kNoConnection;
    server = RoomServer(read_room(stored, earlier_turns, archive).value(), {}, now);
  }

  // Léa, Hugo and so on, dealt in.
  void seat_and_deal(int count) {
    const std::array names{"Léa", "Hugo", "Zoé", "Malik"};
    for (int phone = 0; phone < count; ++phone) REQUIRE(enter(phone, names.at(phone)).empty());
    REQUIRE(ask(0, {.kind = Kind::Start}).empty());
  }

  std::string set_rules(int phone, const TableRules& rules) {
    return ask(phone, {.kind = Kind::SetRules, .rules = write_rules(state().table.game(), rules)});
  }

  const RoomState& state() const { return server.room().state(); }
  Revision revision() const { return state().table.revision(); }
  const TableView& table(int phone) { return phones[phone].state.table; }

  Milliseconds now = 1'800'000'000'000;
  RoomServer server;
  std::string stored;
  std::string earlier_turns;
  std::string archive;
  std::vector<Push> pushes;
  std::vector<std::string> questions;
  bool answers_at_once = true;
  bool can_push = true;
  bool is_erased = false;
  std::map<int, Phone> phones;
  std::map<ConnectionId, int> owners;
  ConnectionId last_connection = 0;
  std::uint64_t seed = 0;
};

}  // namespace cartes::room
