#include "room/family_room.h"

namespace cartes::room {
namespace {

std::string repeated(std::string_view piece, int times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

Request pace_request(const Game& game, RoomPace pace) {
  return {.kind = Kind::SetRules, .rules = write_rules(game, {game.blank(Game::Part::Options)}, pace)};
}

TEST_CASE("family: the pace is chosen before the first deal, and rules that leave it out keep it") {
  FamilyRoom room(2, "", false);
  room.enter(0);
  CHECK(room.set_rules(0, rami_rules("opening=51", true)) == "");
  CHECK(room.table(0).is_over_days);
  CHECK_FALSE(room.table(0).is_next_timed());
  room.check_refused(0, pace_request(rami_game(), RoomPace::Live), "pace_is_fixed");

  TestRoom live(rami_game());
  live.seat_and_deal(2);
  CHECK(live.ask(0, pace_request(rami_game(), RoomPace::Days)) == "pace_is_fixed");
  CHECK(live.ask(0, {.kind = Kind::Word, .text = "Salut"}) == "not_over_days");

  TestRoom drinks(mise_a_sec_game());
  drinks.enter(0, "Léa");
  CHECK(drinks.ask(0, pace_request(mise_a_sec_game(), RoomPace::Days)) == "not_in_this_game");
}

TEST_CASE("family: the table waits, wakes once for its reminder, and is erased after 400 idle days") {
  FamilyRoom room(3);
  const Milliseconds start = room.now;
  const Table dealt = room.state().table;
  room.deliver(kSightWaitMs);
  CHECK(room.server.next_wake() == start + kDayMs);
  room.deliver(kDayMs);
  CHECK(room.server.next_wake() == start + 400 * kDayMs);
  room.restart();
  room.wait(start + 400 * kDayMs - 1 - room.now);
  room.carry_out(room.server.wake(room.now));
  CHECK(*room.state().table.referee() == *dealt.referee());
  CHECK_FALSE(room.is_erased);
  room.wait(1);
  CHECK(room.is_erased);
}

TEST_CASE("family: after 3 days the leader may have a computer play one turn, and no more") {
  FamilyRoom room(3);
  room.play_turn(0);
  const Request go_on{.kind = Kind::GoOn, .chair = room.chair(1)};
  room.wait(3 * kDayMs - 1);
  CHECK(room.visit(0, go_on) == "too_soon");
  CHECK_FALSE(room.table(0).may_stop_waiting());
  room.wait(1);
  CHECK(room.visit(2, go_on) == "not_leader");
  CHECK(room.visit(0, {.kind = Kind::GoOn, .chair = room.chair(2)}) == "not_away");
  CHECK(room.table(0).may_stop_waiting());
  CHECK(room.visit(0, go_on) == "");
  room.restart();
  room.wait(60'000);
  REQUIRE(room.player() == 2);
  room.play_turn(2);
  room.play_turn(0);
  room.wait(10 * kDayMs);
  CHECK(room.state().table.turn() == 4);
  room.enter(1);
  CHECK(room.table(1).missed.stood_in == 1);
}

TEST_CASE("family: the lead moves after 14 days away, and comes back") {
  FamilyRoom room(3);
  room.wait(14 * kDayMs - 1);
  room.enter(2);
  CHECK(room.table(2).leader == room.chair(0));
  room.wait(1);
  room.enter(1);
  CHECK(room.table(1).leads());
  room.enter(0);
  CHECK(room.table(0).leads());
}

TEST_CASE("family: a computer's chair plays with nobody there") {
  FamilyRoom room(1, "", false);
  CHECK(room.visit(0, {.kind = Kind::Add, .level = Level::Easy}) == "");
  CHECK(room.visit(0, {.kind = Kind::Start}) == "");
  room.deliver(kSightWaitMs);
  room.play_turn(0);
  CHECK(room.deliver(60'000).size() == 1);
  CHECK(room.state().table.turn() == 2);
}

TEST_CASE("family: anyone deals the next round, and each still gets the end of the last") {
  FamilyRoom room(3, "match=rounds:2", false);
  CHECK(room.visit(1, {.kind = Kind::Start}) == "not_leader");
  CHECK(room.visit(0, {.kind = Kind::Start}) == "");
  room.play_round();
  const Data end_for_hugo = room.state().table.update_for(1).view;
  CHECK(room.visit(0, {.kind = Kind::Read, .deal = 1}) == "");
  CHECK(room.visit(2, {.kind = Kind::Start}) == "");
  room.restart();

  room.enter(0);
  CHECK(room.phones[0].state.last_round.empty());
  room.enter(1);
  const State& last = room.phones[1].state.last_round.at(0);
  CHECK(last.update.view == end_for_hugo);
  CHECK(last.table.is_end_unseen);
  CHECK(last.table.final_hands.as<std::vector<rami::FinalHand>>().size() == 3);
  CHECK(room.table(1).is_playing);
  // A move says as much as `read`.
  CHECK(room.move(1, "draw") == "");
  CHECK(room.visit(2, {.kind = Kind::Read, .deal = 1}) == "");
  CHECK_FALSE(room.server.room().family().archive.last_round);
}

TEST_CASE("family: the book has each match once, with the score sheet's totals") {
  FamilyRoom room(3, "match=rounds:2");
  room.play_round();
  CHECK(room.phones[0].book.matches.empty());
  room.visit(1, {.kind = Kind::Start});
  room.play_round();
  room.restart();
  room.enter(2);
  room.enter(0);
  const Book& book = room.phones[0].book;
  const rami::View& view = round_seen(room, 0);
  REQUIRE(book.match_count == 1);
  CHECK(book.matches.at(0).rounds == 2);
  CHECK(book.matches.at(0).ended_at == room.now / 1000);
  CHECK(book.matches.at(0).options.as<rami::Rules>() == view.rules);
  for (int seat = 0; seat < 3; ++seat) {
    const Book::Tally& tally = *book.find_player(book.matches.at(0).rows.at(seat).player);
    CHECK(tally.name == kRelatives.at(seat));
    CHECK(tally.points == view.sheet.totals.at(seat));
    CHECK(tally.wins == (view.sheet.rank(seat) == 1 ? 1 : 0));
  }
}

TEST_CASE("family: under rules with no end, each round is a line of the book") {
  FamilyRoom room(2);
  room.play_round();
  room.visit(1, {.kind = Kind::Start});
  room.play_round();
  room.enter(0);
  const Book& book = room.phones[0].book;
  REQUIRE(book.matches.size() == 2);
  for (int seat = 0; seat < 2; ++seat)
    CHECK(book.find_player(book.matches[1].rows[seat].player)->points ==
          round_seen(room, 0).sheet.total(seat));
}

TEST_CASE("book: old matches fold into the totals, and old players make way") {
  Book book;
  const Data options = rami_game().blank(Game::Part::Options);
  for (int match = 0; match < 1000; ++match) {
    // Léa is ahead in three matches of five, and level in one.
    const std::array hugo{30, 30, 30, 10, 0};
    const int total = hugo.at(match % 5);
    const std::vector winners = total > 10    ? std::vector{0}
                                : total == 10 ? std::vector{0, 1}
                                              : std::vector{1};
    book.add_match({{.name = match % 2 == 0 ? "Léa" : "lea"}, {.name = "Hugo"}}, {{10, total}, winners, 1},
                   options, match);
  }
  CHECK(book.match_count == 1000);
  CHECK(book.matches.size() == 100);
  CHECK(book.matches.front().ended_at == 900);
  REQUIRE(book.players.size() == 2);
  const Book::Tally lea = book.players[0];
  const Book::Tally hugo = book.players[1];
  CHECK(std::tuple(lea.matches, lea.wins, lea.points) == std::tuple(1000, 800, 10'000));
  CHECK(std::tuple(hugo.wins, hugo.points) == std::tuple(400, 20'000));
  CHECK(lea.against(hugo.id) == Book::Duel{hugo.id, 600, 200});
  CHECK(hugo.against(lea.id) == Book::Duel{lea.id, 200, 200});

  for (int guest = 0; guest < 100; ++guest)
    book.add_match({{.name = "Léa"}, {.name = "Cousin " + std::to_string(guest)}}, {{0, 5}, {0}, 1}, options,
                   0);
  CHECK(book.players.size() == kBookPlayersKept);
  CHECK(book.find_player(lea.id)->wins == 900);
  CHECK(book.find_player(lea.id)->duels.size() == kBookPlayersKept - 1);
  CHECK(book.is_valid(rami_game()));
}

TEST_CASE("family: words and the table's name are counted as a reader would, and stay as typed") {
  FamilyRoom room(2);
  room.enter(0);
  room.enter(1);
  const auto word = [](std::string text) { return Request{.kind = Kind::Word, .text = std::move(text)}; };
  room.check_refused(1, word(repeated("é", 141)), "word_too_long");
  room.check_refused(1, word("a" + repeated("\u0301", 600)), "word_too_long");
  room.check_refused(1, word(" \n\u200B"), "empty_word");
  CHECK(room.ask(1, word(repeated("e\u0301", 140))) == "");
  CHECK(room.ask(1, word("  <b>%s</b> {x}\n\"##\" ")) == "");
  CHECK(room.phones[0].book.words.back().text == "<b>%s</b> {x} \"##\"");
  CHECK(room.family(0).summary.unread_words == 2);
  CHECK(room.family(1).summary.unread_words == 0);
  room.ask(0, {.kind = Kind::Read, .word = 999});
  for (int count = 0; count < 60; ++count) room.ask(1, word(std::to_string(count)));
  CHECK(room.phones[0].book.words.size() == 50);
  CHECK(room.phones[0].book.words.front().text == "10");
  CHECK(room.family(0).summary.unread_words == 50);

  room.check_refused(0, {.kind = Kind::Rename, .name = repeated("é", 31)}, "table_name_too_long");
  room.check_refused(1, {.kind = Kind::Rename, .name = "Chez Hugo"}, "not_leader");
  CHECK(room.ask(0, {.kind = Kind::Rename, .name = repeated("é", 30)}) == "");
  CHECK(room.family(1).summary.name == repeated("é", 30));
}

TEST_CASE("family: a day's results are hidden until one has played, and only the first counts") {
  FamilyRoom room(3, "opening=51");
  const Day today = static_cast<Day>(room.now / kDayMs);
  const auto result = [](Day day, DailyScore score) {
    return Request{.kind = Kind::Daily, .day = day, .score = score};
  };
  for (int phone = 0; phone < 3; ++phone) room.enter(phone);
  CHECK(room.ask(0, result(today, {false, 77, 9})) == "");
  room.check_refused(0, result(today, {true, 0, 3}), "already_played");
  room.check_refused(1, result(today + 2, {}), "bad_day");
  room.check_refused(1, result(today - 6, {}), "bad_day");
  CHECK_FALSE(room.phones[1].book.find_daily(today)->results.at(0).score);
  CHECK(room.set_rules(0, rami_rules("")) == "");
  CHECK(room.ask(1, result(today, {true, 0, 12})) == "");
  const Book::Daily& daily = *room.phones[1].book.find_daily(today);
  CHECK(daily.options.as<rami::Rules>().opening == 51);
  CHECK(daily_rank(daily, daily.results.at(0).score.value()) == 2);
  CHECK(daily_rank(daily, daily.results.at(1).score.value()) == 1);
  for (const std::string& frame : room.phones[2].frames)
    CHECK(frame.find("\"points\":77") == std::string::npos);
}

TEST_CASE("family: the leader erases the table, and so does the last to leave") {
  FamilyRoom room(2);
  CHECK(room.visit(1, {.kind = Kind::Erase}) == "not_leader");
  SUBCASE("erased") { CHECK(room.visit(0, {.kind = Kind::Erase}) == "no_such_room"); }
  SUBCASE("left") {
    room.visit(0, {.kind = Kind::Leave});
    CHECK_FALSE(room.is_erased);
    room.visit(1, {.kind = Kind::Leave});
  }
  CHECK(room.is_erased);
}

TEST_CASE("family: an archive of another edition makes the room unreadable") {
  FamilyRoom room(2);
  room.visit(0, {.kind = Kind::Word, .text = "Un"});
  const std::string older = room.archive;
  room.visit(0, {.kind = Kind::Word, .text = "Deux"});
  CHECK(read_room(room.stored, room.earlier_turns, room.archive).value().state() == room.state());
  CHECK_FALSE(read_room(room.stored, room.earlier_turns, older));
  CHECK_FALSE(read_room(room.stored, room.earlier_turns, "{}"));
}

}  // namespace
}  // namespace cartes::room
