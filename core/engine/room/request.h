#pragma once

#include "room/book.h"
#include "room/errors.h"
#include "room/limits.h"
#include "table/view.h"

namespace cartes::room {

enum class Reaction : std::uint8_t { Bravo, Laugh, Wow, Ouch, Hurry, Thanks };
inline constexpr int kReactionCount = 6;

// Numbers one phone's requests in rising order, so that it can tell which were carried out. 0 for none.
using RequestId = std::int64_t;

enum class RoomPace : std::uint8_t { Live, Days };

// A browser's address at its push service, and the keys that encrypt its messages.
struct Subscription {
  struct Keys {
    std::string p256dh;
    std::string auth;

    bool operator==(const Keys&) const = default;
  };

  std::string endpoint;
  Keys keys;

  bool operator==(const Subscription&) const = default;
};

// Someone who asks to come into a closed table, as the leader sees them.
struct Knock {
  std::int64_t id = 0;
  std::string name;
  bool watch = false;

  bool operator==(const Knock&) const = default;
};

// A frame from a phone. Each kind uses the fields that are named beside it, and any but a hello may have an
// id.
struct Request {
  enum class Kind : std::uint8_t {
    Hello,  // protocol, token, name, watch, abstains, drunk, key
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
    // At a family table only:
    Word,     // text
    Read,     // deal, word: the player has seen that deal's end, and the words up to that one
    Daily,    // day, score
    Notify,   // subscription, language; token, without a socket
    InSight,  // someone is looking at this page, so the turn that has just come needs no notification
    Link,     // chair
    Summary,  // token. It comes without a socket
    Admit,    // knock; chair, to give them that seat
    // Its leader's:
    TurnAway,  // knock
    Rename,    // name
    Erase,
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
  std::string key;    // The secret of a private link.
  std::string text;
  int deal = 0;
  int word = 0;
  Day day = 0;
  DailyScore score;
  std::optional<Subscription> subscription;
  std::string language;
  std::int64_t knock = 0;

  bool is_for_family() const { return kind >= Kind::Word; }
};

using Kind = Request::Kind;

}  // namespace cartes::room
