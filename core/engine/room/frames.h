#pragma once

#include <variant>

#include "room/request.h"

// The frames of a room, as JSON. docs/room-protocol.md lists them.
namespace cartes::room {

// With no match on show, the update's seat is a place among the chairs.
struct State : Snapshot {
  // The view's history leaves out this many events, which the phone already has.
  int history_from = 0;
  // The earliest revision on which this phone's move is still taken.
  Revision oldest_revision = 0;
  // The last of this phone's requests that was carried out.
  RequestId accepted = 0;
};

struct Refused {
  std::string error;
  RequestId id = 0;
};

struct Reacted {
  ChairId chair = kNoChair;
  Reaction reaction = Reaction::Bravo;
};

// What anyone with the code may know before they enter.
struct Invitation {
  std::string game;
  std::string leader;
  bool is_full = false;
  bool is_under_way = false;
  bool awaits_round = false;
  bool has_alcohol = false;
};

// A state that cannot be read until that game is installed.
struct MissingGame {
  std::string id;
};

// The empty one stands for a type of frame that this build does not know.
using ServerMessage = std::variant<std::monostate, State, Refused, Reacted, Invitation, MissingGame>;

std::string write_frame(const Request& request);
std::string write_frame(State state);
std::string write_frame(Refused refused);
std::string write_frame(Reacted reacted);
std::string write_frame(Invitation invitation);
std::string write_rules(const Game& game, const TableRules& rules);

// These accept any bytes, and give nothing for a text of the wrong form.
std::optional<Request> read_request(std::string_view text);
std::optional<ServerMessage> read_server_message(std::string_view text);
// A rule that is left out takes its default.
std::optional<TableRules> read_rules(const Game& game, std::string_view text);

}  // namespace cartes::room
