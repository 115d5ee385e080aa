#pragma once

#include <variant>

#include "referee/rami_link.h"
#include "referee/sec_link.h"
#include "room/request.h"

// The frames of a room, as JSON. docs/room-protocol.md lists them.
namespace cartes::room {

struct State {
  Revision revision = 0;
  // In the game on show; or, if there is none, among the chairs.
  int seat = kBystander;
  std::variant<std::monostate, Update<Sec>, Update<Rami>> update;
  // Rami's history leaves out this many events, which the phone already has.
  int history_from = 0;
  // The last of this phone's requests that was carried out.
  RequestId accepted = 0;
  Hall hall;
};

struct Refused {
  std::string error;
  RequestId id = 0;
};

struct Reacted {
  ChairId chair = kNoChair;
  Reaction reaction = Reaction::Bravo;
};

// A frame for a phone. The empty one stands for a kind that this build does not know.
using Told = std::variant<std::monostate, State, Refused, Reacted, Invitation>;

std::string write_frame(const Request& request);
std::string write_frame(const State& state);
std::string write_frame(const Refused& refused);
std::string write_frame(const Reacted& reacted);
std::string write_frame(const Invitation& invitation);

// Both accept any bytes, and give nothing for a frame of the wrong form.
std::optional<Request> read_request(std::string_view text);
std::optional<Told> read_told(std::string_view text);

}  // namespace cartes::room
