#include "console.h"

#include "random_tables.h"
#include "update_text.h"

namespace cartes::conformance {
namespace {

TEST_CASE("the console plays a whole match, with bare moves, submit, view and reload") {
  for_each_game(2, [](const Game& game, const Probe& probe, int players, Random& random) {
    console::Console console;
    const auto run = [&](const std::string& line) {
      std::string reply = console.run(line);
      REQUIRE_MESSAGE(reply.starts_with(R"({"ok":true)"), line, " gave ", reply);
      return reply;
    };
    const std::string id(game.traits.id);
    const auto table = [&]() -> const Table& { return console.device().table(id); };
    run(id + " new players=" + std::to_string(players) + " seed=" + std::to_string(random.below(100)));
    REQUIRE(std::ssize(table().players()) == players);

    for (int step = 0; table().is_playing(); ++step) {
      REQUIRE(step < kMaxSteps);
      // A bare move is for the first seat to move.
      const bool is_bare = random.below(2) == 0;
      const int seat = is_bare ? table().referee()->seats_to_move().front() : any_mover(table(), random);
      const Update seen = read_update(game, run("view " + std::to_string(seat))).value();
      REQUIRE((seen.view == table().update_for(seat).view));
      const std::string move = probe.random_move(seen.view, random);
      run(is_bare ? move
                  : "submit " + std::to_string(seat) + " " + std::to_string(seen.revision) + " " + move);
      REQUIRE(table().revision() == seen.revision + 1);
      if (step % 5 == 0) run("reload");
    }
    CHECK(run("state").find(R"("games":1)") != std::string::npos);
    CHECK(read_update(game, run("view bystander")).value().seat == kNoSeat);
    run("replay");
    CHECK(table().is_playing());
  });
}

}  // namespace
}  // namespace cartes::conformance
