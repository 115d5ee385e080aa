#include "cards/lists.h"
#include "local/local_session.h"
#include "random_tables.h"
#include "table/errors.h"
#include "update_text.h"

namespace cartes::conformance {
namespace {

// Tries a move on a copy, and returns its refusal, if any.
std::string_view try_move(LocalTable table, int seat, Revision seen, std::string_view move) {
  INFO("seat ", seat, " tries ", std::string(move));
  const LocalTable before = table;
  const MoveResult result = table.submit(seat, seen, move);
  REQUIRE((result.ok() ? is_valid(table) : table == before));
  return result.error;
}

TEST_CASE("random play keeps every invariant and ends, and a refusal changes nothing") {
  for_each_game(3, [](const Game& game, const Probe& probe, int players, Random& random) {
    LocalTable table = dealt_table(game, players, random);
    std::vector<std::string> played;
    int refused_by_rules = 0;
    while (table.is_playing()) {
      REQUIRE(std::ssize(played) < kMaxSteps);
      const int seat = any_mover(table, random);
      const Revision seen = table.revision();
      const std::string move = move_for(table, seat, probe, random);
      REQUIRE(try_move(table, seat, table.oldest_revision(seat) - 1, move) == error::kStaleRevision);
      REQUIRE(try_move(table, seat, seen + 1, move) == error::kStaleRevision);
      REQUIRE(try_move(table, players, seen, move) == error::kNoSuchSeat);
      REQUIRE(try_move(table, seat, seen, "no such move") == error::kUnknownCommand);
      if (const int other = random.below(players); !contains(table.referee()->seats_to_move(), other))
        REQUIRE(try_move(table, other, seen, move) == error::kNotYourTurn);
      try_move(table, seat, seen, move.substr(0, random.below(static_cast<int>(move.size()))));
      if (!played.empty() && !try_move(table, seat, seen, pick(played, random)).empty()) ++refused_by_rules;

      REQUIRE(table.submit(seat, seen, move).ok());
      REQUIRE(table.revision() == seen + 1);
      REQUIRE(is_valid(table));
      REQUIRE(try_move(table, seat, seen, move) == error::kStaleRevision);
      played.push_back(move);
    }
    CHECK(refused_by_rules > 0);
    CHECK(table.referee()->seats_to_move().empty());
    CHECK_FALSE(try_move(table, 0, table.revision(), played.back()).empty());
    CHECK(table.people().games == 1);
    REQUIRE(table.deal_next({random.next()}).ok());
    CHECK(table.is_playing());
    CHECK(is_valid(table));
  });
}

TEST_CASE("every state passes through a save, and every view and event through the wire") {
  for_each_game(2, [](const Game& game, const Probe& probe, int players, Random& random) {
    LocalTable table = dealt_table(game, players, random);
    for (int step = 0; table.is_playing(); ++step) {
      REQUIRE(step < kMaxSteps);
      const int seat = any_mover(table, random);
      const MoveResult result = table.submit(seat, table.revision(), move_for(table, seat, probe, random));
      REQUIRE(result.ok());
      for (const int viewer : {seat, any_viewer(table, random)}) {
        const Update update = table.update_for(viewer, result.events);
        REQUIRE((read_update(game, write_update(game, update)) == update));
      }
      const LocalTable before = std::exchange(table, reloaded(table));
      REQUIRE((table == before));
    }
  });
}

TEST_CASE("one session plays a whole match on a device, against computer players if the game has them") {
  for_each_game(2, [](const Game& game, const Probe& probe, int players, Random& random) {
    Roster guests(players);
    for (Player& guest : std::span(guests).subspan(1)) {
      if (game.traits.has_computers) guest.bot = Level::Beginner;
    }
    const auto device = std::make_shared<Device>();
    LocalTable& table = device->table(game.traits.id);
    REQUIRE(table.deal_to_guests(guests, {random.next()}).ok());
    LocalSession session(device, table.id);
    Snapshot shown = session.follow();
    for (int step = 0; shown.table.is_playing; ++step) {
      REQUIRE(step < kMaxSteps);
      const int seat = any_mover(table, random);
      if (guests[seat].bot) {
        REQUIRE(session.pass_time(shown, Computers::kPauseMs).has_value());
      } else {
        if (is_shared(shown.table)) session.show_hand(shown);
        const int mover = game.traits.has_hands ? shown.update.seat : seat;
        session.send(shown, mover, probe.random_move(shown.update.view, random));
      }
      if (std::optional<News> news = session.next_news(shown)) {
        REQUIRE(news->refusal.empty());
        shown = std::move(news->snapshot);
      }
      // No move was played without the screen hearing of it.
      REQUIRE((shown.update.view == table.update_for(shown.update.seat).view));
    }
    CHECK(shown.table.games == 1);
    CHECK(std::ssize(shown.table.standings) == players);
    CHECK((reloaded(*device) == *device));
  });
}

}  // namespace
}  // namespace cartes::conformance
