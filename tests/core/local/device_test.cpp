#include "local/local_session.h"
#include "table/after_a_game.h"

namespace cartes {
namespace {

void deal_at(Device& device, std::string_view id, Seconds now, std::uint64_t seed = 1) {
  REQUIRE(device.play(id, now, [&](Table& table) { return table.deal({seed}); }).ok());
}

TEST_CASE("the evening ends twelve hours after the last move, whatever the clock did") {
  constexpr Seconds kNow = 1'700'000'000;
  constexpr Seconds kHour = 3600;
  const std::string kept = "Léa=1, Malik=2, Zoé=3";
  const std::string ended = "Léa=0, Malik=0, Zoé=0";
  Device device = device_with(after_a_game());
  device.evening.note_move(kNow);
  const auto next_table_at = [&](Seconds now) {
    deal_at(device, sec::kId, now);
    REQUIRE((reloaded(device) == device));
    return sips_at(device.table(sec::kId));
  };
  SUBCASE("to the second") {
    CHECK(!device.refresh(kNow + 12 * kHour - 1));
    CHECK(device.refresh(kNow + 12 * kHour));
    CHECK(!device.refresh(kNow + 13 * kHour));
    CHECK(device.table(sec::kId).standings().empty());
  }
  SUBCASE("set a day back, then right again") {
    CHECK(next_table_at(kNow - 24 * kHour) == kept);
    CHECK(next_table_at(kNow + kHour) == kept);
  }
  SUBCASE("set a year back for good") {
    CHECK(next_table_at(kNow - 9000 * kHour) == kept);
    CHECK(next_table_at(kNow - 8988 * kHour) == ended);
  }
}

TEST_CASE("the game to resume is the unfinished one played last") {
  const auto device = std::make_shared<Device>();
  CHECK(device->resumable() == nullptr);
  deal_at(*device, rami::kId, 0);
  deal_at(*device, sec::kId, 0);
  CHECK(device->resumable() == device->find(sec::kId));
  device->play(rami::kId, 0, [](Table& table) { return table.play("draw"); });
  CHECK(device->resumable() == device->find(rami::kId));
  LocalSession(device, rami::kId).stop();
  CHECK(device->resumable() == device->find(sec::kId));
}

TEST_CASE("last time's group is offered once the list is another") {
  const auto names = [](const Roster& rows) {
    std::string text;
    for (const Player& row : rows) text += row.name + ";";
    return text;
  };
  Device device = device_with(named_table({"Ana", "Bob", "Cyd"}));
  deal_at(device, sec::kId, 0);
  CHECK(device.table(sec::kId).earlier_group() == nullptr);
  device.table(sec::kId).rename_player(0, "Eva");
  deal_at(device, sec::kId, 3 * kEveningGap, 2);
  LocalTable table = reloaded(device).table(sec::kId);
  table.take_earlier_group();
  CHECK(names(table.roster()) == "Ana;Bob;Cyd;");
  CHECK(names(*table.earlier_group()) == "Eva;Bob;Cyd;");
}

TEST_CASE("two tables of one game are played, saved and restored apart") {
  Device device = device_with(named_table({"Ana", "Bob", "Cyd"}));
  device.add_table(mise_a_sec_game(), "kitchen").rename_player(0, "Eva");
  set_options(device.table("kitchen"), {.limit = 5});
  deal_at(device, sec::kId, 0);
  deal_at(device, "kitchen", 0, 2);
  const LocalTable first = device.table(sec::kId);

  Device restored = reloaded(device);
  CHECK((restored == device));
  REQUIRE(restored.play("kitchen", 0, [](Table& table) { return table.play("guess red"); }).ok());
  restored = reloaded(restored);
  CHECK((restored.table(sec::kId) == first));
  const LocalTable& second = restored.table("kitchen");
  CHECK(restored.resumable() == &second);
  CHECK(second.players().at(0).name == "Eva");
  CHECK(second.people().games == 1);
  CHECK(sec_view(second).options.limit == 5);
}

TEST_CASE("a second table is saved even while it is blank, and a first one is not") {
  Device device;
  device.add_table(rami_game(), "kitchen");
  const std::string text = save::write(device, 1);
  CHECK(text.find(R"("id":"kitchen")") != std::string::npos);
  CHECK(text.find(R"("id":"rami")") == std::string::npos);
  CHECK((save::read(text).device == device));
}

}  // namespace
}  // namespace cartes
