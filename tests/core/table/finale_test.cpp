// What the console's cases cannot show of the finale, of calls and of an evening's dares.
#include <set>

#include "cards/notation.h"
#include "kept_files.h"
#include "mise_a_sec/dares.h"
#include "tables.h"
#include "update_text.h"

namespace cartes {
namespace {

const sec::Game& sec_game(const Table& table) { return table.referee()->state.as<sec::Game>(); }

std::string told_to(const Table& table, int seat, const MoveResult& result = {}) {
  return write_update(table.game(), table.update_for(seat, result.events));
}

bool names_card(const std::string& text, Card card) {
  return text.find('"' + to_text(card) + '"') != std::string::npos;
}

TEST_CASE("a game with a finale, calls and pause moves holds at every move and through a save") {
  std::set<sec::Phase> phases;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random{seed};
    LocalTable table = sec_table();
    set_options(table, {.rounds = {sec::Question::Between, sec::Question::Color},
                        .rotating_dealer = seed % 2 == 0,
                        .limit = pick(sec::kLimits, random),
                        .sober = seed % 4 == 1,
                        .finale = static_cast<sec::Finale>(1 + seed % 3),
                        .along = true});
    REQUIRE(table.deal_to_guests(Roster(2 + seed % 11), {seed}).ok());
    for (int step = 0; table.is_playing(); ++step) {
      REQUIRE(step < 1000);
      const LocalTable before = table;
      const sec::View& view = sec_view(before);
      phases.insert(view.phase);
      const int dice = random.below(16);
      if (dice > 4) {
        REQUIRE(play(table, legal_move(view, random)).ok());
      } else if (!(dice == 0 ? table.join(pick(std::array{"Zoé", "Joueur 1", "Joueur 2"}, random))
                             : play(table, side_move(view, random)))
                      .ok()) {
        REQUIRE((table == before));
      }
      REQUIRE(is_valid(table));
      if (step % 3 != 0) continue;
      REQUIRE((reloaded(table) == table));
      REQUIRE((read_update(table.game(), told_to(table, 0)) == table.update_for(0)));
    }
  }
  CHECK(phases.size() == 6);
}

TEST_CASE("a kept save from the middle of each finale opens, and plays to its end") {
  for (const auto& [name, phase] :
       {std::pair("v3-pyramid", sec::Phase::Show), {"v3-road", sec::Phase::Road}}) {
    LocalTable table = save::read(kept_save(name)).device.table(sec::kId);
    REQUIRE(table.is_playing());
    CHECK(sec_view(table).phase == phase);
    for (Random random{1}; table.is_playing();)
      REQUIRE(play(table, legal_move(sec_view(table), random)).ok());
  }
}

TEST_CASE("a face-down card is in no view and no event, not even its owner's") {
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Random random{seed};
    LocalTable table = sec_table();
    set_options(
        table,
        {.rounds = {sec::Question::Higher, sec::Question::Color}, .aid = true, .finale = sec::Finale::Both});
    REQUIRE(table.deal_to_guests(Roster(3), {seed}).ok());
    // A second deck could turn up the twin of a hidden card.
    while (table.is_playing() && cards_left(sec_view(table)) > 5) {
      const MoveResult result = play(table, legal_move(sec_view(table), random));
      const sec::Game& game = sec_game(table);
      if (game.face_down.empty()) continue;
      for (int seat = kNoSeat; seat < 3; ++seat) {
        const std::string text = told_to(table, seat, result);
        for (const Cards& hand : game.face_down) {
          // Everyone sees a new card, until the next move.
          for (const Card card : hand)
            REQUIRE(names_card(text, card) == (card == game.view.pyramid->replacement));
        }
      }
      ++checked;
    }
  }
  CHECK(checked > 300);
}

TEST_CASE("a call is told to its seat alone, and makes no move stale however often it changes") {
  LocalTable table = sec_table();
  set_options(table, {.along = true});
  table.deal_to_guests(Roster(3), {1});
  const Revision seen = table.revision();
  LocalTable twin = table;
  for (int change = 0; change < 100; ++change) REQUIRE(table.submit(0, seen, "call 0 red").ok());
  REQUIRE(twin.submit(0, seen, "call 0 black").ok());
  for (const int seat : {kNoSeat, 1, 2}) CHECK(told_to(table, seat) == told_to(twin, seat));
  CHECK(table.update_for(0).view.as<sec::View>().own_call == sec::Choice::Red);
  CHECK(table.people().games == 0);
  CHECK(table.submit(1, seen, "guess red").ok());
}

int finish_with_a_dare(LocalTable& table, std::uint64_t seed) {
  REQUIRE(table.deal_to_guests(Roster(2), {seed}, sec::script_of(cards("2S"))).ok());
  REQUIRE(table.play("guess red").ok());
  table = reloaded(table);
  return sec_view(table).seats[1].dare.value();
}

TEST_CASE("no dare comes twice in an evening while others are left") {
  LocalTable table = sec_table();
  sec::Options options{.rounds = {sec::Question::Color}, .sober = true};
  set_options(table, options);
  std::set<int> seen;
  for (int game = 0; game < 5; ++game) {
    REQUIRE(seen.insert(finish_with_a_dare(table, 1)).second);
    REQUIRE(table.play("redraw 1").ok());
    REQUIRE(seen.insert(sec_view(table).seats[1].dare.value()).second);
  }
  CHECK(*seen.rbegin() == sec::kDaresInAMood - 1);

  for (int mood = 1; mood < sec::kMoodCount; ++mood) REQUIRE(switch_mood(options.dares, mood, true));
  set_options(table, options);
  int last = 0;
  while (seen.size() < 40) REQUIRE(seen.insert(last = finish_with_a_dare(table, 1)).second);
  CHECK(finish_with_a_dare(table, 1) != last);

  table.new_evening();
  const int first = finish_with_a_dare(table, 1);
  table.new_evening();
  CHECK(finish_with_a_dare(table, 1) == first);
}

TEST_CASE("the evening remembers a group's own dare by its words") {
  LocalTable table = sec_table();
  sec::Options options{.rounds = {sec::Question::Color}, .sober = true};
  for (const char* words : {"Un", "Deux", "Trois"}) add_dare(options.dares, words);
  REQUIRE(switch_mood(options.dares, 0, false));
  REQUIRE(toggle_dare(options.dares, sec::kFirstOwnDare));
  set_options(table, options);
  const int first = finish_with_a_dare(table, 1);
  const std::string words = options.dares.own[first - sec::kFirstOwnDare];
  REQUIRE(remove_dare(options.dares, sec::kFirstOwnDare));
  set_options(table, options);
  CHECK(options.dares.own[finish_with_a_dare(table, 1) - sec::kFirstOwnDare] != words);
}

}  // namespace
}  // namespace cartes
