#include "games/mise_a_sec/text/voice.h"

#include <doctest/doctest.h>

#include <set>

#include "referee/tables.h"

namespace cartes::text {
namespace {

TEST_CASE("at a table of six every answer gets a line, none twice, and none about drinking") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Party party;
    party.start_sec_with(Roster(6), {}, seed, 0);
    std::set<Text> said;
    for (Random random{seed}; party.is_unfinished(GameKind::Sec);) {
      const sec::Action move = legal_move(*party.sec_view(), random);
      party.act(move, 0);
      if (move.kind != sec::Action::Kind::Guess) continue;
      const Text line = reaction(*party.sec_view());
      INFO(seed, " ", line);
      REQUIRE_FALSE(line.empty());
      REQUIRE(said.insert(line.substr(0, line.find(" ("))).second);
      for (const char* word : {"boi", "gorgée", "verre", "cul sec"}) REQUIRE(line.find(word) == Text::npos);
    }
  }
}

}  // namespace
}  // namespace cartes::text
