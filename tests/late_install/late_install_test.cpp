// A program of its own, since a game cannot be uninstalled. For the same reason it is a single case.
#include "kept_files.h"
#include "local/sample_device.h"

namespace cartes::save {
namespace {

Device opened(const std::string& text) {
  CHECK_FALSE(needs_every_game(text));
  Loaded loaded = read(text);
  REQUIRE(loaded.status == Status::Valid);
  return std::move(loaded.device);
}

TEST_CASE("a save keeps the tables of games that are not installed, until they are") {
  const std::string text = kept_save("v3");
  Device sample = opened(text);
  REQUIRE(sample.tables.size() == 2);
  CHECK_FALSE(sample.table(sec::kId).is_installed());
  CHECK(sample.resumable() == sample.find(sec::kId));
  CHECK(sample.table(rami::kId).is_unfinished());
  CHECK(write(sample, 42) + "\n" == text);
  CHECK_FALSE(is_worth_writing(reloaded(sample), sample));

  // Zoé has drunk 4 of her 10 sips, and then the evening ends.
  Device tonight = opened(sealed(replaced(replaced(text, R"("games":2,"sips":0)", R"("games":2,"sips":4)"),
                                          R"("allowance":10)", R"("allowance":6)")));
  Device tomorrow = tonight;
  REQUIRE(tomorrow.refresh(tomorrow.evening.last_move + kEveningGap));
  CHECK(is_worth_writing(tomorrow, tonight));
  tomorrow = reloaded(tomorrow);

  // Only a game's own rules can tell these from a whole save.
  const std::string bad_round = sealed(replaced(text, R"("discard":"KD")", R"("discard":"KD KD")"));
  Device damaged_rami = opened(bad_round);
  Device damaged_sec = opened(sealed(replaced(text, R"("phase":"give")", R"("phase":"dance")")));

  install_game(mise_a_sec_game());
  for (Device* device : {&sample, &tonight, &tomorrow, &damaged_rami}) CHECK(device->open_tables());
  CHECK(write(sample, 42) + "\n" == text);
  CHECK(sec_view(tonight.table(sec::kId)).seats[0].allowance == 6);
  CHECK(sec_view(tomorrow.table(sec::kId)).seats[0].allowance == 10);
  CHECK(tomorrow.table(sec::kId).people().games == 0);
  CHECK(is_valid(tomorrow.table(sec::kId)));
  REQUIRE(
      tomorrow.play(sec::kId, tomorrow.evening.last_move, [](Table& table) { return table.play("give 1"); })
          .ok());
  tomorrow = reloaded(tomorrow);
  CHECK_FALSE(tomorrow.table(rami::kId).is_installed());

  CHECK_FALSE(damaged_sec.open_tables());
  CHECK((damaged_sec.table(sec::kId) == sec_table()));
  CHECK(damaged_sec.last_played.empty());
  damaged_sec = reloaded(damaged_sec);

  install_game(rami_game());
  const Device expected = sample_device();
  for (Device* device : {&sample, &tomorrow, &damaged_sec}) {
    CHECK(device->open_tables());
    CHECK((device->table(rami::kId) == expected.table(rami::kId)));
  }
  CHECK((sample == expected));
  CHECK_FALSE(damaged_rami.open_tables());
  CHECK(damaged_rami.table(rami::kId).referee() == nullptr);
  CHECK((damaged_rami.table(sec::kId) == expected.table(sec::kId)));
  CHECK(damaged_rami.last_played == sec::kId);
  CHECK(read(bad_round).status == Status::Damaged);
}

}  // namespace
}  // namespace cartes::save

int main(int count, char** arguments) { return doctest::Context(count, arguments).run(); }
