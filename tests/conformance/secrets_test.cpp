// What a seat or a spectator is given must not change when all that is hidden from them does.
#include "random_tables.h"

namespace cartes::conformance {
namespace {

struct Trials {
  int scrambled = 0;
  int same_view = 0;
  int hidden_events = 0;
};

// Plays one move at the table, and one at a table that looks the same to `viewer`. If the two still look the
// same, so must their events.
void play_beside_a_twin(Table& real, int viewer, const Probe& probe, Random& random, Trials& trials) {
  Table twin = scrambled(real, viewer, probe, random);
  trials.scrambled += twin.referee()->state != real.referee()->state ? 1 : 0;
  REQUIRE((real.update_for(viewer) == twin.update_for(viewer)));

  const int seat = any_mover(real, random);
  Random same = random;
  const MoveResult result = real.submit(seat, real.revision(), move_for(real, seat, probe, random));
  const MoveResult twins = twin.submit(seat, twin.revision(), move_for(twin, seat, probe, same));
  REQUIRE((result.ok() && twins.ok()));
  if (real.update_for(viewer) != twin.update_for(viewer)) return;
  ++trials.same_view;
  trials.hidden_events += result.events != twins.events ? 1 : 0;
  REQUIRE((real.update_for(viewer, result.events) == twin.update_for(viewer, twins.events)));
}

TEST_CASE("a view holds no secret, and a move's events tell no more than the view") {
  std::map<const Game*, Trials> trials;
  for_each_game(6, [&](const Game& game, const Probe& probe, int players, Random& random) {
    LocalTable table = dealt_table(game, players, random);
    for (int step = 0; table.is_playing(); ++step) {
      REQUIRE(step < kMaxSteps);
      play_beside_a_twin(table, any_viewer(table, random), probe, random, trials[&game]);
    }
    for (int viewer = kNoSeat; viewer < players; ++viewer)
      CHECK((table.update_for(viewer) == scrambled(table, viewer, probe, random).update_for(viewer)));
  });
  // A probe that scrambled nothing would pass all of the above.
  for (const auto& each : trials) {
    CAPTURE(std::string(each.first->traits.id));
    CHECK(each.second.scrambled > 50);
    CHECK(each.second.same_view > 10);
    if (each.first->traits.has_hands) CHECK(each.second.hidden_events > 10);
  }
}

}  // namespace
}  // namespace cartes::conformance
