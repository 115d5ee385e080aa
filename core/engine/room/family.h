#pragma once

#include "room/book.h"
#include "room/request.h"
#include "table/table.h"

// What a room stores once its pace is `days`. docs/family-table.md gives the rules.
namespace cartes::room {

// A device that wants to be told of its turns, and the message that it is owed.
struct Subscriber {
  enum class Message : std::uint8_t { Turn, Reminder, RoundOver, MatchOver };

  Subscription subscription;
  std::string language;
  Message message = Message::Turn;
  Milliseconds due_at = 0;  // 0 if nothing is owed.
  int tries = 0;
  // Identifies the last try, in the push service's answer.
  std::int64_t last_try = 0;

  bool operator==(const Subscriber&) const = default;
};

// What belongs to a person's chair, whatever the device.
struct ChairRecord {
  ChairId chair = kNoChair;
  // The secret of its private link; empty until someone asks for it.
  std::string key;
  // Someone else made that link, for a person who lost their device. It works once.
  ChairId issued_by = kNoChair;
  // The last deal whose end they have seen, and the last word that they have read.
  int seen_deal = 0;
  int read_word = 0;

  bool operator==(const ChairRecord&) const = default;
};

// A phone that has the code of a closed table, and asks to come in.
struct Applicant {
  Knock knock;
  std::string token;
  // The leader said no, and it has yet to be told.
  bool is_turned_away = false;

  bool operator==(const Applicant&) const = default;
};

// The turn, or the next deal, that the table is waiting for.
struct Wait {
  int deal = 0;
  int turn = 0;
  bool is_playing = false;
  Milliseconds since = 0;
  bool was_reminded = false;
  // The leader has asked a computer to play this turn.
  bool has_stand_in = false;

  bool operator==(const Wait&) const = default;
};

// The large part, which few moves change. It is stored apart, and only when `edition` has risen.
struct FamilyArchive {
  std::int64_t edition = 0;
  Book book;
  // The table as the last round left it, until each of its players has seen that.
  std::optional<Table> last_round;

  bool operator==(const FamilyArchive&) const = default;
};

struct Family {
  std::string name;
  std::vector<ChairRecord> records;
  std::vector<Applicant> applicants;
  // The tokens of devices whose seat went to a new link, so that they can be told why.
  std::vector<std::string> revoked;
  Wait wait;
  // Numbers knocks and pushes.
  std::int64_t last_id = 0;
  FamilyArchive archive;

  bool operator==(const Family&) const = default;
};

// A notification for the worker to send. It holds no card.
struct Push {
  std::int64_t id = 0;
  Subscription subscription;
  std::string language;
  Subscriber::Message message = Subscriber::Message::Turn;
  std::string table;
};

// What a push service said. `status` is 0 if it said nothing in time.
struct PushAnswer {
  std::int64_t id = 0;
  int status = 0;
  Milliseconds retry_after = 0;
};

}  // namespace cartes::room
