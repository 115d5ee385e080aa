#include "console.h"

#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "case_file.h"
#include "table_checks.h"

namespace cartes::console {
namespace {

CaseReport run_text(const std::string& text) {
  std::istringstream file(text);
  return run_cases(file);
}

TEST_CASE("every case file passes, with and without a reload after each command") {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator("tests/cases")) {
    if (entry.path().extension() != ".txt") continue;
    ++files;
    for (const bool reload : {false, true}) {
      std::ifstream file(entry.path());
      const CaseReport report = run_cases(file, reload);
      CHECK(report.expectations > 0);
      for (const std::string& failure : report.failures) FAIL_CHECK(entry.path().string(), ":", failure);
    }
  }
  CHECK(files >= 2);
}

TEST_CASE("the case runner reports what does not hold") {
  CHECK(run_text("\xEF\xBB\xBF# Two seats.\r\nsec new players=2\r\n= {\"score\": [0, 0]}\r\n")
            .failures.empty());
  for (const char* text :
       {"sec new players=2\n= {\"score\":[0,1]}", "sec new players=2\n= {\"scores\":[0,0]}",
        "state\n= {\"ok\":", "state\n= {}", "\n= {\"ok\":true}", "state\nguess red\nstate"}) {
    CAPTURE(std::string(text));
    const CaseReport report = run_text(text);
    REQUIRE(report.failures.size() == 1);
    CHECK(report.failures[0].starts_with("2: "));
  }
}

TEST_CASE("a mangled command is played or refused, and a refusal changes nothing") {
  const Words commands{
      "sec new players=3 dealer=1 rounds=color,rank limit=5 blanche=on deck=2H,3H abstain=0 names=a",
      "rami set hands=6H,2S/5S table=5H,JK,7H opened=1,1 phase=play turn=119 player=0 seed=9",
      "rami new players=4",
      "guess red",
      "double red",
      "give 2",
      "keep",
      "wait 43200",
      "replay",
      "draw",
      "swap 0 6H",
      "extend 0 5H 6H 7H JK",
      "check 5H JK 7H",
      "timeout",
      "undo",
      "submit 0 0 draw",
      "view 1",
      "tick 45000",
      "reload"};
  const Words noise{"", " ", "=", ",", "/", "-1", "99999999999999999999", "JK", "\xFF", "\"", {"\0", 1}, "9"};
  Console console;
  Random random{1};
  int refusals = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string line(commands[random.below(static_cast<int>(commands.size()))]);
    if (random.below(2) == 0) {
      const int place = random.below(static_cast<int>(line.size()) + 1);
      const int length = random.below(4);
      line.replace(place, length, noise[random.below(static_cast<int>(noise.size()))]);
    }
    CAPTURE(line);
    const Device before = console.device();
    if (console.run(line).starts_with(R"({"ok":false,"error":")")) {
      ++refusals;
      REQUIRE((console.device() == before));
    }
    for (const LocalTable& table : console.device().tables) REQUIRE(is_valid(table));
    REQUIRE(console.device().evening.is_valid());
  }
  CHECK(refusals > 1000);
  CHECK(refusals < 2500);
}

}  // namespace
}  // namespace cartes::console
