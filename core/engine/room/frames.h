#pragma once

#include <variant>

#include "room/family.h"

// The frames of a room, as JSON. docs/room-protocol.md lists them.
namespace cartes::room {

// A family table's line in « Mes tables », for one of its members.
struct Summary {
  enum class Status : std::uint8_t { Seating, YourTurn, Waiting, RoundOver, MatchOver };

  struct Row {
    std::string name;
    std::optional<int> total;  // Empty while no match is on show.
  };

  std::string game;
  std::string name;
  Status status = Status::Seating;
  std::string turn_of;
  std::vector<Row> players;
  int knocks = 0;
  int unread_words = 0;
  bool is_seated = false;
  // This device has a subscription.
  bool is_notified = false;
};

// A private link's secret. Only the chair's own devices get it, or whoever issued it until it is used.
struct SeatKey {
  ChairId chair = kNoChair;
  std::string key;
};

// What a phone is told of a family table, besides its game.
struct FamilyView {
  Summary summary;
  bool is_closed = false;
  Seconds waiting_since = 0;
  int devices = 0;
  int read_word = 0;
  // The watchers who have been let in, connected or not.
  int visitors = 0;
  std::vector<SeatKey> keys;
  // The chairs that this phone may give to a new link or to someone who knocks.
  std::vector<ChairId> recoverable;
  std::vector<Knock> knocks;
};

// With no match on show, the update's seat is a place among the chairs.
struct State : Snapshot {
  // The view's history leaves out this many events, which the phone already has.
  int history_from = 0;
  // The earliest revision on which this phone's move is still taken.
  Revision oldest_revision = 0;
  // The last of this phone's requests that was carried out.
  RequestId accepted = 0;
  std::optional<FamilyView> family;
  // Only if this socket lacks its latest edition.
  std::optional<Book> book;
  // In the answer to a hello: the end of the deal before, if this player has not seen it. There is at most
  // one.
  std::vector<State> last_round;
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
  RoomPace pace = RoomPace::Live;
  std::string name;
  bool is_closed = false;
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
std::string write_frame(Summary summary);
std::string write_frame(Push push);
std::string write_rules(const Game& game, const TableRules& rules, std::optional<RoomPace> pace = {});

// These accept any bytes, and give nothing for a text of the wrong form.
std::optional<Request> read_request(std::string_view text);
std::optional<ServerMessage> read_server_message(std::string_view text);
// A rule that is left out takes its default.
std::optional<TableRules> read_rules(const Game& game, std::string_view text);
// Empty if the rules leave it out.
std::optional<RoomPace> read_pace(const Game& game, std::string_view text);

}  // namespace cartes::room
