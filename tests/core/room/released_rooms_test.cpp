// Each file of tests/rooms/transcripts was recorded between the client and the server of a release, and none
// may be changed to make a test pass. Its lines are:
//   seed N              the seeds of the deals start after N
//   opens PHONE
//   sends PHONE FRAME   200 ms later
//   gets PHONE FRAME    an answer to that frame; what the other phones were told is not kept
//   waits MS
//   restarts NOW SEED   from tests/rooms/stored/v1-NAME.json, which that server had written
#include <deque>

#include "json_fields.h"
#include "kept_files.h"
#include "room/real_games.h"

namespace cartes::room {
namespace {

bool may_differ(const std::string& path, const Fields& ours) {
  // People are now numbered by their own table.
  if (path.starts_with("room.standings.")) return path.ends_with(".id");
  // That client's screens take the dealer from the view.
  if (path.starts_with("room.players.")) return path.ends_with(".deals");
  // A family table has no clock.
  if ((path.ends_with(".timed") || path == "view.clock_ms") && ours.at("room.rules.pace") == "\"days\"")
    return true;
  // The clock is now off for one person, unless someone chooses.
  return path == "room.rules.timed" && ours.at("room.people") == "1";
}

// Ours may have more fields, which that client ignores.
void check_same_answer(const std::string& released, const std::string& ours) {
  Fields current = fields_of(ours);
  const bool is_rami = current["room.game"] == "\"rami\"";
  for (const auto& field : fields_of(released)) {
    const std::string& path = field.first;
    // That client does without the other game's options.
    if (is_rami && path.starts_with("room.rules.sec.")) continue;
    INFO(path, " in ", ours);
    REQUIRE(current.contains(path));
    // Lulu was a chick. That client shows any emoji that it is sent.
    const std::string expected = field.second == "\"🐣\"" ? "\"👩‍🎤\"" : field.second;
    if (!may_differ(path, current)) CHECK(current[path] == expected);
  }
}

// With `upgrades`, this build takes over at the restart, from the room that the release stored.
void replay(TestRoom& room, const std::string& name, bool upgrades) {
  std::string transcript = file_text("tests/rooms/transcripts/" + name + ".txt");
  if (upgrades) transcript.erase(0, transcript.find("restarts "));
  std::istringstream lines(transcript);
  std::deque<std::string> answers;
  for (std::string verb, rest; lines >> verb;) {
    std::int64_t number = 0;
    lines >> number;
    std::getline(lines, rest);
    INFO(name, ": ", verb, " ", number, rest.substr(0, 100));
    const int phone = static_cast<int>(number);
    if (verb == "seed") room.seed = number;
    if (verb == "opens") room.open(phone);
    if (verb == "waits") room.wait(number);
    if (verb == "sends") {
      REQUIRE(answers.empty());
      room.now += 200;
      room.phones[phone].frames.clear();
      REQUIRE(room.send(phone, rest.substr(1)) == "");
      answers.assign(room.phones[phone].frames.begin(), room.phones[phone].frames.end());
    }
    if (verb == "gets") {
      REQUIRE_FALSE(answers.empty());
      check_same_answer(rest, answers.front());
      answers.pop_front();
    }
    if (verb != "restarts") continue;
    room.now = number;
    room.seed = std::stoull(rest);
    if (upgrades) room.stored = kept_room("v1-" + name);
    if (upgrades && name != "d31dc8c-sec") room.earlier_turns = kept_room("v1-" + name + "-earlier-turns");
    room.restart();
  }
}

TEST_CASE("phones of release d31dc8c finish each game, and are told what their own server told them") {
  for (const bool upgrades : {false, true}) {
    CAPTURE(upgrades);
    TestRoom sec(mise_a_sec_game());
    replay(sec, "d31dc8c-sec", upgrades);
    // Its last frame deals again.
    CHECK(sec.state().table.people().games == 1);
    CHECK(sec.table(0).deal == 2);

    TestRoom rami(rami_game());
    replay(rami, "d31dc8c-rami", upgrades);
    CHECK(round_seen(rami, 0).winners == std::vector{1});
    CHECK(hands_seen(rami, 0).at(0).points == 13);
  }
}

TEST_CASE("phones of release d31dc8c play a round at a family table, and their rules leave its pace alone") {
  TestRoom room(rami_game());
  RoomState state = room.state();
  state.family.emplace();
  room.server = RoomServer(Room(state), {}, room.now);
  replay(room, "d31dc8c-rami", false);
  CHECK(room.table(0).is_over_days);
  CHECK(room.phones[0].book.matches.at(0).rows.at(0).total == 13);
}

TEST_CASE("a room of release d31dc8c keeps its stand-in, until the player is back") {
  TestRoom room(rami_game());
  room.stored = kept_room("v1-d31dc8c-stand-in");
  room.earlier_turns = kept_room("v1-d31dc8c-stand-in-earlier-turns");
  room.restart();
  room.enter(0);
  CHECK(room.table(0).seats.at(1).presence == Presence::StandIn);
  CHECK_FALSE(room.state().table.players().at(1).bot);

  TestRoom played_on(rami_game());
  replay(played_on, "d31dc8c-stand-in", true);
  CHECK(played_on.table(0).seats.at(1).presence == Presence::Here);
}

TEST_CASE("a room of release d31dc8c, between two rounds of a match, deals the next") {
  TestRoom room(rami_game());
  replay(room, "d31dc8c-between-rounds", true);
  CHECK(round_of(round_seen(room, 0)) == 2);
  CHECK(round_seen(room, 0).rules.opening == 30);
}

}  // namespace
}  // namespace cartes::room
