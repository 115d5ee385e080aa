#include "tables.h"

namespace cartes {
namespace {

std::string names(const std::vector<Player>& players) {
  std::string text;
  for (const Player& player : players) text += player.name + ";";
  return text;
}

void skip_to_the_end(LocalTable& table) {
  while (table.is_unfinished()) REQUIRE(table.play("skip").ok());
}

TEST_CASE("the next game seats those who joined, not those who left, and keeps « Ne boit pas »") {
  LocalTable table = named_table({"Ana", "Bob", "Cyd"});
  table.deal({1});
  for (const char* move : {"join Dan", "leave 1", "abstain 3"}) REQUIRE(table.play(move).ok());
  skip_to_the_end(table);
  table.replay({2});
  CHECK(names(table.players()) == "Ana;Cyd;Dan;");
  CHECK(on_water_break(sec_view(table), 2));
}

TEST_CASE("the deal moves on after the list was edited, unless a dealer is chosen") {
  LocalTable table = named_table({"Ana", "Bob", "Cyd"});
  table.deal({1});
  skip_to_the_end(table);
  table.add_player();
  table.move_player(3, 0);
  int expected = 2;
  SUBCASE("edited") {}
  SUBCASE("chosen") { table.set_dealer(expected = 3); }
  table.deal({2});
  CHECK(sec_view(table).dealer == expected);
}

TEST_CASE("whoever comes, goes or takes a turn back, the game ends, stays valid and keeps its limit") {
  using enum sec::Action::Kind;
  int accepted = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    LocalTable table = varied_sec_table(seed);
    Random random{seed};
    for (int step = 0; table.is_unfinished(); ++step) {
      REQUIRE(step < 1000);
      const sec::Action action{
          pick(std::array{Join, Join, Leave, Leave, Skip, Abstain, Redo, Redo}, random), {}, random.below(9)};
      const char name = static_cast<char>('A' + random.below(12));
      const std::string move = action.kind == Join ? std::string("join ") + name : to_text(action);
      const bool is_tables = random.below(2) == 0;
      const LocalTable before = table;
      const bool is_ok = table.play(is_tables ? move : to_text(legal_move(sec_view(table), random))).ok();
      REQUIRE((is_ok || (is_tables && table == before)));
      accepted += is_ok && is_tables ? 1 : 0;
      REQUIRE(is_valid(table));
      const sec::View& view = sec_view(table);
      for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
        const Totals totals = totals_at(table, seat);
        REQUIRE(totals.sips + totals.points == view.seats[seat].score);
        REQUIRE(totals.sips <= 5);
      }
    }
    REQUIRE(reloaded(table) == table);
  }
  CHECK(accepted > 400);
}

}  // namespace
}  // namespace cartes
