#include "games/mise_a_sec/text/voice.h"

#include <doctest/doctest.h>

#include <set>

#include "tables.h"

namespace cartes::text {
namespace {

TEST_CASE("at a table of six every answer gets a line, none twice, and none about drinking") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    LocalTable table = sec_table();
    table.deal_to_guests(Roster(6), {seed});
    std::set<Text> said;
    for (Random random{seed}; table.is_unfinished();) {
      const sec::Action move = legal_move(sec_view(table), random);
      play(table, move);
      if (move.kind != sec::Action::Kind::Guess) continue;
      const Text line = reaction(sec_view(table));
      INFO(seed, " ", line);
      REQUIRE_FALSE(line.empty());
      REQUIRE(said.insert(line.substr(0, line.find(" ("))).second);
      for (const char* word : {"boi", "gorgée", "verre", "cul sec"}) REQUIRE(line.find(word) == Text::npos);
    }
  }
}

TEST_CASE("every whole game has three or four moments, in words that fit an alcohol-free table too") {
  std::set<sec::Moment::Kind> kinds;
  for (std::uint64_t seed = 1; seed <= 120; ++seed) {
    CAPTURE(seed);
    LocalTable table = sec_table();
    set_options(table, {.finale = static_cast<sec::Finale>(seed % 4)});
    table.deal_to_guests(Roster(2 + seed % 5), {seed});
    for (Random random{seed}; table.is_unfinished();) play(table, legal_move(sec_view(table), random));
    const std::vector<sec::Moment> moments = best_moments(sec_view(table));
    REQUIRE(is_within(static_cast<int>(moments.size()), 3, 4));
    for (const sec::Moment& moment : moments) {
      kinds.insert(moment.kind);
      const Text line = moment_words(moment, table.players());
      REQUIRE(line.find("Joueur") != Text::npos);
      for (const char* word : {"boi", "gorgée", "verre", "%"}) REQUIRE(line.find(word) == Text::npos);
    }
  }
  CHECK(kinds.size() >= 14);
}

}  // namespace
}  // namespace cartes::text
