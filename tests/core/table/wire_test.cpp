#include "tables.h"
#include "update_text.h"

namespace cartes {
namespace {

TEST_CASE("under any options, every move, view and event of Mise à Sec reads back as it was written") {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    LocalTable table = varied_sec_table(seed);
    for (Random random{seed}; table.is_playing();) {
      const sec::Action move = legal_move(sec_view(table), random);
      REQUIRE(sec::parse_action(to_text(move)).action == move);
      const Update update = table.update_for(0, play(table, move).events);
      const std::string text = write_update(table.game(), update);
      CAPTURE(text);
      REQUIRE(read_update(table.game(), text) == update);
    }
  }
}

TEST_CASE("every move, view and event of Rami reads back as it was written, time-outs included") {
  LocalTable table = table_at(rami::deal(3, 0, 5));
  for (Random random{5}; table.is_playing();) {
    const rami::Action move = legal_move(rami_view(table, round_at(table).player), random);
    REQUIRE(rami::parse_action(to_text(move)) == move);
    const std::vector<Data> events = play(table, move).events;
    const Update update = table.update_for(random.below(4) - 1, events);
    REQUIRE(read_update(table.game(), write_update(table.game(), update)) == update);
  }
}

TEST_CASE("a text that is no move says why") {
  CHECK(mise_a_sec_game().read_move("").error == "unknown_command");
  CHECK(mise_a_sec_game().read_move("draw").error == "unknown_command");
  CHECK(mise_a_sec_game().read_move("keep it").error == "bad_arguments");
  CHECK(mise_a_sec_game().read_move("guess blue").error == "not_a_choice");
  CHECK(mise_a_sec_game().read_move("give -1").error == "bad_seat");
  CHECK(sec::parse_action(" give  2 ").action == sec::Action::give(2));
  CHECK(rami_game().read_move("keep").error == "unknown_command");
  CHECK(rami_game().read_move("discard 1Z").error == "bad_arguments");
}

TEST_CASE("an update that is cut short, or whose lists disagree, is not read") {
  std::string text = write_update(rami_game(), table_at("hands=5H/9S").update_for(0));
  REQUIRE(read_update(rami_game(), text));
  for (std::size_t size = 0; size < text.size(); ++size)
    REQUIRE_FALSE(read_update(rami_game(), text.substr(0, size)));
  CHECK_FALSE(read_update(mise_a_sec_game(), text));
  text.replace(text.find("[1,1]"), 5, "[1]");
  CHECK_FALSE(read_update(rami_game(), text));
}

}  // namespace
}  // namespace cartes
