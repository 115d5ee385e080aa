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

}  // namespace
}  // namespace cartes::text
