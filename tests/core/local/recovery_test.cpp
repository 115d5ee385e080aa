#include "local/recovery.h"

#include <doctest/doctest.h>

namespace cartes::save {
namespace {

constexpr const char* kDamaged = "{\"checksum";
constexpr const char* kNewer = R"({"version":99})";

std::string at(Revision revision) { return write(Device(), revision); }
Store holding(const std::string& main, const std::string& own_version = "") {
  return {true, {main, own_version}};
}

// The chosen revision, then for each store: w may write, a sets aside, b is behind.
std::string plan(const Store& first, const Store& second, Finding finding, Slot slot = Slot::Main) {
  const Recovery recovery = recover({first, second});
  CHECK(recovery.finding == finding);
  CHECK(recovery.slot == slot);
  std::string text =
      recovery.chosen.status == Status::Valid ? std::to_string(recovery.chosen.revision) : "none";
  for (const auto [may_write, set_aside, is_behind] : recovery.plans) {
    text += {' ', may_write ? 'w' : '-', set_aside ? 'a' : '-', is_behind ? 'b' : '-'};
  }
  return text;
}

TEST_CASE("the valid copy of the highest revision wins") {
  CHECK(plan(holding(""), holding(""), Finding::None) == "none w-- w--");
  CHECK(plan(holding(at(3)), holding(at(3)), Finding::None) == "3 w-- w--");
  CHECK(plan(holding(at(3)), holding(at(4)), Finding::None) == "4 w-b w--");
  CHECK(plan(holding(at(5)), holding(""), Finding::None) == "5 w-- w-b");
}

TEST_CASE("an unreadable copy is set aside") {
  CHECK(plan(holding(kDamaged), holding(at(4)), Finding::Repaired) == "4 wab w--");
  CHECK(plan(holding(at(4)), holding(std::string(kMaxBytes + 1, ' ')), Finding::Repaired) == "4 w-- wab");
  CHECK(plan(holding(kDamaged), holding(kDamaged), Finding::Lost) == "none wa- wa-");
}

TEST_CASE("a save that the winner never saw is set aside, not replaced") {
  CHECK(plan(holding(write(Device(), 4, 2)), holding(write(Device(), 9, 7)), Finding::Unrelated) ==
        "9 wab w--");
  CHECK(recover({holding(write(Device(), 4, 2)), holding(write(Device(), 9, 7))}).unrelated.revision == 4);
  CHECK(plan(holding(write(Device(), 8, 7)), holding(write(Device(), 9, 7)), Finding::None) == "9 w-b w--");
}

TEST_CASE("a store that was not read is never written") {
  CHECK(plan({}, holding(at(4)), Finding::None) == "4 --- w--");
  CHECK(plan({}, {}, Finding::None) == "none --- ---");
}

TEST_CASE("a newer save keeps its place, and this build saves beside it") {
  CHECK(plan(holding(kNewer), holding(kNewer), Finding::Newer, Slot::OwnVersion) == "none w-- w--");
  CHECK(plan(holding(at(4)), holding(kNewer), Finding::Newer, Slot::OwnVersion) == "4 w-b w-b");
  CHECK(plan(holding(kNewer, at(6)), holding(kNewer, at(7)), Finding::None, Slot::OwnVersion) == "7 w-b w--");
}

TEST_CASE("a revision always rises, with the clock if it can") {
  CHECK(next_revision(0, 1'700'000'000) == 1'700'000'000'000);
  CHECK(next_revision(1'700'000'000'000, 5) == 1'700'000'000'001);
  CHECK(next_revision(7, -1) == 8);
}

}  // namespace
}  // namespace cartes::save
