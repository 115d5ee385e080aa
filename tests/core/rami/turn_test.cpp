#include "rami/rules/view.h"
#include "rami/wire_fields.h"
#include "script.h"

namespace cartes::rami {
namespace {

using enum EventKind;

std::vector<EventKind> kinds(const std::vector<Event>& events) {
  std::vector<EventKind> list(events.size());
  std::ranges::transform(events, list.begin(), &Event::kind);
  return list;
}

TEST_CASE("A Rami deal is thirteen cards each and one face up") {
  for (int players = kMinPlayers; players <= kMaxPlayers; ++players) {
    const Game game = deal(players, players - 1, 1);
    CHECK(is_valid(game));
    for (const Seat& seat : game.seats) CHECK(seat.hand.size() == 13);
    CHECK(game.discard.size() == 1);
    CHECK(game.player == players - 1);
  }
  CHECK(deal(2, 0, 1) != deal(2, 0, 2));
}

TEST_CASE("The penalty of a hand that has not opened is flat only where the rules say so") {
  const Cards hand = game_from("hands=KS,5H/9S").seats[0].hand;
  CHECK(penalty(hand, false, {.unopened = Unopened::Flat}) == 100);
  CHECK(penalty(hand, true, {.unopened = Unopened::Flat}) == 15);
  CHECK(penalty(hand, false, {}) == 15);
}

TEST_CASE("A turn draws once, before anything else") {
  const std::string setup = "hands=5H,6H,7H,2C/9S discard=KD stock=QS phase=draw";
  CHECK(run(setup, "meld 5H 6H 7H") == "must_draw");
  CHECK(run(setup, "discard 2C") == "must_draw");
  CHECK(run(setup, "pass") == "must_draw");
  CHECK(run(setup, "draw; take") == "already_drawn");
  CHECK(run(setup, "draw; discard KD") == "not_in_hand");
  CHECK(run(setup, "take; discard KD") == "ok");
  CHECK(run("hands=5H/9S phase=draw", "take") == "empty_discard");
  CHECK(after(setup, "draw").drawn == card("QS"));
}

TEST_CASE("An empty stock is refilled from the discards, whose top card stays") {
  Game game = deal(2, 0, 1);
  game.discard = joined(std::exchange(game.stock, {}), game.discard);
  const Cards pile = game.discard;
  CHECK(kinds(apply(game, {ActionKind::Draw}).events) == std::vector{Reshuffled, Drew});
  CHECK(game.discard == Cards{pile.back()});
  CHECK(game.stock != Cards(pile.begin(), pile.end() - 2));
  CHECK(is_valid(game));
}

TEST_CASE("With nothing left to draw or take, a player passes") {
  Game game = deal(2, 0, 1);
  game.seats[1].hand = joined(std::exchange(game.stock, {}), game.seats[1].hand);
  CHECK(run(game, "draw") == "empty_stock");
  CHECK(run(game, "pass") == "must_draw");
  game.seats[1].hand = joined(std::exchange(game.discard, {}), game.seats[1].hand);
  CHECK(run(game, "pass") == "ok");
}

TEST_CASE("The table opens to a player from their first meld, in that same turn") {
  const std::string setup = "hands=9S,9D,9C,4H,6H,KD/5S table=5H,JK,7H opened=0,1";
  CHECK(run(setup, "extend 0 4H 5H JK 7H") == "not_opened");
  CHECK(run(setup, "swap 0 6H") == "not_opened");
  CHECK(run(setup, "meld 9S 9D 9C; extend 0 4H 5H JK 7H; swap 0 6H") == "ok");
  CHECK(run(setup, "meld 9S 9D 9C; undo; swap 0 6H") == "not_opened");
  CHECK(run(setup, "meld 9S 9D 9C; swap 2 6H") == "no_such_meld");
  CHECK(run(setup, "meld 9S 9D 9C; swap -1 6H") == "no_such_meld");
}

TEST_CASE("Twins are laid one at a time") {
  CHECK(run("hands=5H,6H,7H,5H,6H,7H,2C/9S", "meld 5H 6H 7H; meld 5H 6H 7H") == "ok");
  CHECK(run("hands=5H,6H,7H,5H,6H,2C/9S", "meld 5H 6H 7H; meld 5H 6H 7H") == "not_in_hand");
  CHECK(run("hands=5H,6H,JK,2C/9S", "meld 5H 6H JK JK") == "not_in_hand");
}

TEST_CASE("The last card is discarded, never laid") {
  CHECK(run("hands=9S,9D,9C/5S", "meld 9S 9D 9C") == "last_card");
  CHECK(run("hands=8H/5S table=5H,6H,7H opened=1,1", "extend 0 5H 6H 7H 8H") == "last_card");
  Game game = after("hands=9S,9D,9C,2H/AS,KD,7C,JK phase=play", "meld 9S 9D 9C; discard 2H");
  CHECK(winners(game) == std::vector{0});
  CHECK(points(game.seats[1].hand) == 53);
  CHECK(run(game, "timeout") == "round_over");
}

TEST_CASE("A joker is recovered by its own card, and is then owed") {
  const std::string setup = "hands=6H,8H,9H,JK,2C/5S table=5H,JK,7H/9S,9D,JK/2D,3D,4D opened=1,1";
  CHECK(run(setup, "swap 0 8H") == "not_the_jokers_card");
  CHECK(run(setup, "swap 0 JK") == "not_the_jokers_card");
  CHECK(run(setup, "swap 1 9C") == "not_in_hand");
  CHECK(run(setup, "swap 2 2C") == "no_joker_in_meld");
  CHECK(run(setup, "swap 1 9H; discard 2C") == "joker_owed");
  CHECK(run(setup, "swap 0 6H; meld 8H 9H JK; discard 2C") == "ok");
  CHECK(run(setup, "meld 8H 9H JK; swap 0 6H; discard 2C") == "joker_owed");
  CHECK(run(setup, "swap 0 6H; swap 1 9H; extend 2 2D 3D 4D JK; discard 2C") == "joker_owed");
  CHECK(run(setup, "swap 0 6H; swap 1 9H; extend 2 JK 2D 3D 4D JK; discard 2C") == "ok");
}

TEST_CASE("A joker is discarded only to win, and jokers alone pass") {
  CHECK(run("hands=JK,2C/5S", "discard JK") == "joker_discard");
  CHECK(run("hands=JK,JK/5S", "discard JK") == "joker_discard");
  CHECK(run("hands=JK/5S", "discard JK") == "ok");
  CHECK(run("hands=JK,JK/5S", "pass") == "ok");
  CHECK(run("hands=JK/5S", "pass") == "cannot_pass");
  CHECK(run("hands=JK,JK,2C/5S", "pass") == "cannot_pass");
  CHECK(run("hands=6H/5S table=5H,JK,7H opened=1,1", "swap 0 6H; discard JK") == "joker_owed");
  CHECK(run("hands=6H,JK/5S table=5H,JK,7H opened=1,1", "swap 0 6H; pass") == "joker_owed");
}

TEST_CASE("Undo steps back to the draw and no further") {
  Game game = after("hands=9S,6H,9D,KD,9C/5S table=5H,JK,7H stock=2C", "draw");
  const Game drawn = game;
  CHECK(run(game, "meld 9S 9D 9C; swap 0 6H; extend 1 9S 9D 9C JK") == "ok");
  CHECK(apply(game, {ActionKind::Undo}).events == std::vector<Event>{{Undid, 0, 0, cards("JK"), 1}});
  CHECK(run(game, "undo; undo; undo") == "nothing_to_undo");
  CHECK(game == drawn);
}

TEST_CASE("A player's own order outlives an undo") {
  Game game = after("hands=2C,9S,9D,9C,KD/5S phase=play", "meld 9S 9D 9C");
  CHECK_FALSE(reorder_hand(game, 0, cards("KD")));
  CHECK_FALSE(reorder_hand(game, 2, cards("KD 2C")));
  CHECK(reorder_hand(game, 0, cards("KD 2C")));
  CHECK(run(game, "undo") == "ok");
  CHECK(text(game.seats[0].hand) == "KD 9S 9D 9C 2C");
}

TEST_CASE("After 120 turns the lightest hands share the win") {
  CHECK(winners(after("hands=AS,2C/KD turn=118 phase=play", "discard 2C")).empty());
  CHECK(winners(after("hands=AS,2C/KD/4S,6S turn=119 phase=play", "discard 2C")) == std::vector{1, 2});
  CHECK(winners(after("hands=2C/KD turn=119", "timeout")) == std::vector{0});
}

TEST_CASE("A time-out before the draw only passes the turn") {
  Game game = game_from("hands=2C/KD discard=9S");
  CHECK(kinds(apply(game, {ActionKind::Timeout}).events) == std::vector{TimedOut, Passed, TurnStarted});
  CHECK(text(game.seats[0].hand) == "2C");
  CHECK(game.player == 1);
  CHECK(game.turn == 1);
}

TEST_CASE("A time-out undoes play back to the last moment without an owed joker") {
  Game game = after("hands=6H,9H,2S,3S,4S,QC,QD,QH,KD/5S table=5H,JK,7H/9S,9D,JK opened=1,1 stock=9C",
                    "draw; swap 0 6H; meld 2S 3S 4S JK; swap 1 9H; meld QC QD QH");
  CHECK(kinds(apply(game, {ActionKind::Timeout}).events) ==
        std::vector{Undid, Undid, TimedOut, Discarded, TurnStarted});
  CHECK(game.table == std::vector{cards("5H 6H 7H"), cards("9S 9D JK"), cards("2S 3S 4S JK")});
  CHECK(text(game.discard) == "9C");
  CHECK(kinds(game.history) == std::vector{Drew, Swapped, Melded, TimedOut, Discarded});
}

TEST_CASE("A time-out discards the last card, else the drawn one, else the heaviest natural") {
  const auto thrown = [](const std::string& setup, const char* script) {
    return text(after(setup, script).discard);
  };
  CHECK(thrown("hands=9S,9D,JK/5S stock=9C", "draw; meld 9S 9D 9C; timeout") == "JK");
  CHECK(thrown("hands=AS,KD/5S stock=2C", "draw; timeout") == "2C");
  CHECK(thrown("hands=AS,KD/5S discard=2C", "take; timeout") == "2C");
  CHECK(thrown("hands=KD,AS/5S stock=JK", "draw; timeout") == "AS");
  CHECK(thrown("hands=9S,9D,3C,4H/5S stock=9C", "draw; meld 9S 9D 9C; timeout") == "4H");
  CHECK(thrown("hands=TS,JS,KC,QS/5S phase=play", "timeout") == "KC");
  CHECK(thrown("hands=TS,JC/5S phase=play", "timeout") == "JC");
  CHECK(thrown("hands=KC,KH,KD/5S phase=play", "timeout") == "KH");
  CHECK(thrown("hands=JK/5S stock=JK", "draw; timeout").empty());
}

TEST_CASE("The clock runs down within a turn and starts afresh with the next") {
  Game game = deal(2, 0, 1);
  CHECK_FALSE(run_clock(game, 44'999));
  CHECK_FALSE(run_clock(game, -500));
  CHECK(run(game, "draw") == "ok");
  CHECK(run_clock(game, 1));
  CHECK(run(game, "timeout") == "ok");
  CHECK(game.clock_ms == 45'000);
}

TEST_CASE("The discard can be barred until everyone has played, or on a last card") {
  const std::string early = "phase=draw take_first=off hands=5H,6H/9S,9D/2C,3C discard=KD ";
  CHECK(run(early + "turn=2", "take") == "take_too_early");
  CHECK(run(early + "turn=3", "take") == "ok");
  CHECK(run("phase=draw take_last=off hands=5H/9S discard=KD", "take") == "take_on_last_card");
  CHECK(run("phase=draw take_last=off hands=5H,6H/9S discard=KD", "take") == "ok");
}

TEST_CASE("A player who may neither draw nor take passes") {
  for (const std::string rule : {"take_first=off", "take_last=off"}) {
    Game game = game_from(rule + " hands=5H/9S discard=KD");
    CHECK(run(game, "pass") == "must_draw");
    game.seats[1].hand = joined(std::exchange(game.stock, {}), game.seats[1].hand);
    CHECK(run(game, "pass") == "ok");
  }
}

TEST_CASE("With an extra card, the first player begins after the draw, and the pile begins empty") {
  Game game = deal(3, 2, 1, {.extra_card = true});
  CHECK(is_valid(game));
  CHECK(game.seats[2].hand.size() == 14);
  CHECK(game.discard.empty());
  CHECK(run(game, "draw") == "already_drawn");
  CHECK(run(game, "undo") == "nothing_to_undo");
  CHECK(run(game, "timeout") == "ok");
  CHECK(game.seats[2].hand.size() == 13);
  CHECK(run(game, "take") == "ok");
}

TEST_CASE("The bonus is for going out, and a dry win doubles it") {
  const std::string setup = "bonus=20 dry=on phase=play hands=5H,6H,7H,2D/5S,5D ";
  const std::string going_out = "meld 5H 6H 7H; discard 2D";
  CHECK(scores(after(setup + "opened=1,0", going_out)) == std::vector{-20, 10});
  CHECK(scores(after(setup + "opened=0,0", going_out)) == std::vector{-40, 20});
  CHECK(scores(after(setup + "turn=119", "discard 7H")) == std::vector{13, 10});
}

TEST_CASE("An owed joker that needs a new meld bars only the extensions that add a joker") {
  const std::string setup = "swapped=new hands=6H,8H,9S,9D,JK,2C/5S table=5H,JK,7H opened=1,1";
  CHECK(run(setup, "extend 0 5H JK 7H JK") == "ok");
  CHECK(run(setup, "swap 0 6H; extend 0 5H 6H 7H JK") == "joker_needs_new_meld");
  CHECK(run(setup, "swap 0 6H; extend 0 5H 6H 7H 8H") == "ok");
  CHECK(run(setup, "swap 0 6H; meld 9S 9D JK; extend 0 5H 6H 7H JK; discard 2C") == "ok");
  CHECK(run("phase=draw swapped=new take=lay hands=2C,9D/5S table=5H,6H,7H opened=1,1 discard=JK",
            "take; extend 0 5H 6H 7H JK") == "joker_needs_new_meld");
}

TEST_CASE("The table can stay closed for the turn of the opening, one's own melds included") {
  const std::string setup =
      "layoff=next hands=9S,9D,9C,9H,6H,2S,3S,4S,KD,QC/5S,5D table=5H,JK,7H stock=2D,3D";
  CHECK(run(setup, "meld 9S 9D 9C; swap 0 6H") == "just_opened");
  CHECK(run(setup, "meld 9S 9D 9C; extend 1 9S 9D 9C 9H") == "just_opened");
  CHECK(run(setup, "meld 9S 9D 9C; meld 2S 3S 4S") == "ok");
  CHECK(run(setup, "meld 9S 9D 9C; undo; swap 0 6H") == "not_opened");
  CHECK(run(setup, "meld 9S 9D 9C; discard KD; draw; discard 2D; draw; meld 2S 3S 4S; swap 0 6H") == "ok");
}

TEST_CASE("An opening raises the next by the new melds of its turn, as first laid") {
  Game game = game_from(
      "raise=on phase=play hands=5H,6H,7H,8H,2S,3S,4S,KS,KH,KD,QC,2D/9S,9D,9C,AS,AH,AD,2C stock=4D,5D");
  const auto to_open_after = [&](std::string_view script) {
    REQUIRE(run(game, script) == "ok");
    return rules_now(view_of(game, kNoSeat)).opening;
  };
  CHECK(to_open_after("meld 5H 6H 7H") == 19);
  CHECK(to_open_after("meld 2S 3S 4S") == 28);
  CHECK(to_open_after("undo") == 19);
  CHECK(to_open_after("undo") == 0);
  CHECK(to_open_after("meld 5H 6H 7H; extend 0 5H 6H 7H 8H; meld 2S 3S 4S; discard 2D") == 28);
  CHECK(run(game, "draw; meld 9S 9D 9C; discard 2C") == "opening_unfinished");
  CHECK(to_open_after("meld AS AH AD; discard 2C") == 61);
  CHECK(to_open_after("draw; meld KS KH KD") == 61);
  game.highest_opening = 500;
  CHECK_FALSE(is_valid(game));
}

TEST_CASE("A save and a view keep the turn of an opening, with its undo steps") {
  const Game game =
      after("raise=on layoff=next phase=play hands=5H,6H,7H,2S,3S,4S,KD/9S", "meld 5H 6H 7H; meld 2S 3S 4S");
  REQUIRE(game.undo.back().has_just_opened);
  CHECK(json::read<Game>(json::write(game)) == game);
  for (const int seat : {0, 1}) {
    View blank;
    blank.seat = seat;
    CHECK(json::read(json::write(view_of(game, seat)), blank) == view_of(game, seat));
  }
}

TEST_CASE("A view is the same whatever the hidden cards are") {
  const Game one = after("hands=2C,3C/5S,6S discard=KD stock=9H", "draw");
  const Game other = after("hands=AH,JK/5S,6S discard=KD stock=QD seed=2", "draw");
  CHECK(view_of(one, 1) == view_of(other, 1));
  CHECK(view_of(one, kNoSeat) == view_of(other, kNoSeat));
  CHECK(view_of(one, kNoSeat).hand.empty());
  CHECK(text(view_of(one, 0).hand) == "2C 3C 9H");
  CHECK(verdict(check(view_of(one, 1), {ActionKind::Discard, cards("5S")})) == "not_your_turn");
}

}  // namespace
}  // namespace cartes::rami
