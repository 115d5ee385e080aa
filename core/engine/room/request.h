#pragma once

#include "room/errors.h"
#include "room/limits.h"
#include "table/view.h"

namespace cartes::room {

enum class Reaction : std::uint8_t { Bravo, Laugh, Wow, Ouch, Hurry, Thanks };
inline constexpr int kReactionCount = 6;

// Numbers one phone's requests in rising order, so that it can tell which were carried out. 0 for none.
using RequestId = std::int64_t;

// A frame from a phone. Each kind uses the fields that are named beside it, and any but a hello may have an
// id.
struct Request {
  enum class Kind : std::uint8_t {
    Hello,  // protocol, token, name, watch, abstains, drunk
    Move,   // revision, move, seat
    Order,  // hand
    React,  // reaction
    Sit,    // name, abstains, drunk: takes a chair, or corrects one's name
    Leave,
    Back,      // takes one's seat back from the computer
    Abstain,   // abstains; chair, for a guest
    RollCall,  // does nothing but wake the server, which then looks for dead sockets
    TakeSeat,  // chair: takes the seat that this chair has left
    Report,    // chair, known, abstains: what this phone knows of that person's evening
    Seen,      // the player has been told of the turns that they missed
    GoOn,      // chair: stops waiting for a phone that is not connected
    // The leader's:
    Start,
    Stop,
    Add,       // level for a computer player, or else name and abstains for a guest
    Remove,    // chair
    Place,     // chair, place
    SetRules,  // rules
    Readmit,   // chair: lets someone who was removed from it sit again
  };

  Kind kind = Kind::Hello;
  RequestId id = 0;
  int protocol = kProtocol;
  std::string token;
  std::string name;
  bool watch = false;
  bool abstains = false;
  // Sips that this person has drunk tonight outside the room.
  int drunk = 0;
  Drunk known;
  Revision revision = 0;
  std::string move;
  // The seat that the move is for, when it is not the sender's own or a guest's.
  std::optional<int> seat;
  Cards hand;
  Reaction reaction = Reaction::Bravo;
  ChairId chair = kNoChair;
  int place = 0;
  std::optional<Level> level;
  std::string rules;  // As JSON, which only the room's game can read: see read_rules.
};

using Kind = Request::Kind;

}  // namespace cartes::room
