#include "rami/rule_sets.h"

#include "script.h"

namespace cartes::rami {
namespace {

TEST_CASE("Any rules go through a link unchanged") {
  Random random{3};
  for (int trial = 0; trial < 200; ++trial) {
    const RuleSet set{"Chez Mamie", trial == 0 ? Rules() : with_end(random_rules(random), MatchEnd::Points)};
    const ReadLink link = read_link(to_link_text(set.rules), "  Chez   Mamie ");
    CHECK(link.fault == LinkFault::None);
    CHECK(link.set == set);
  }
  CHECK(read_link("rules=51, Raise=ON,", "x").set.rules == *parse_rules("rules=51 raise=on"));
}

TEST_CASE("A bad link is refused, with its cause") {
  CHECK(read_link("opening=51", "").fault == LinkFault::Incomplete);
  CHECK(read_link("", "Mamie").fault == LinkFault::Incomplete);
  CHECK(read_link(",", "Mamie").fault == LinkFault::Incomplete);
  CHECK(read_link("opening=5", "Mamie").fault == LinkFault::UnknownRule);
  CHECK(read_link("opening=51,belote=on", "Mamie").fault == LinkFault::UnknownRule);
  CHECK(read_link("opening=51,opening=30", "Mamie").fault == LinkFault::RepeatedRule);
  CHECK(read_link("opening=51,rules=30", "Mamie").fault == LinkFault::RepeatedRule);
  CHECK(read_link("opening=51", std::string(21, 'a')).fault == LinkFault::LongName);
}

TEST_CASE("A name holds one set, a link never overwrites one, and the list has a limit") {
  const Rules one = *parse_rules("opening=40");
  const Rules other = *parse_rules("bonus=10");
  RuleSets sets;
  CHECK_FALSE(keep(sets, {" ", one}));
  CHECK(keep(sets, {"Chez Mamie", other}));
  CHECK(keep(sets, {"chez mamie", one}));
  CHECK(sets == RuleSets{{"chez mamie", one}});
  CHECK(find_rules(sets, with_clock(one, 0)) == sets.data());
  CHECK(with_free_name(sets, {"Chez Mamie", one}).name == "Chez Mamie");
  CHECK(with_free_name(sets, {"Chez Mamie", other}).name == "Chez Mamie 2");
  for (int count = 1; count < kMaxRuleSets; ++count) CHECK(keep(sets, {std::to_string(count), other}));
  const RuleSets full = sets;
  CHECK_FALSE(keep(sets, {"Une de trop", other}));
  CHECK(sets == full);
  CHECK(keep(sets, {"Chez Mamie", other}));
  CHECK(are_valid(sets));
}

}  // namespace
}  // namespace cartes::rami
