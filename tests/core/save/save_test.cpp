#include "save/save.h"

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "sample_party.h"
#include "save/json_input.h"

namespace cartes::save {
namespace {

std::string sample() { return write(sample_party(), 42); }

// The sample with one edit and a right checksum.
Loaded read_edited(std::string_view from, std::string_view to) {
  std::string text = sample();
  const auto place = text.find(from);
  REQUIRE_MESSAGE(place != std::string::npos, from);
  return read(sealed(text.replace(place, from.size(), to)));
}

std::string kept_save(const char* path) {
  std::stringstream file;
  file << std::ifstream(path).rdbuf();
  return file.str();
}

// Version 1 has no field for a game's story, a turn to replay or earlier groups.
Party as_version_1_keeps(const Party& party) {
  PartyState state = party.state();
  state.sec_groups.clear();
  state.sec->game.view.history.clear();
  state.sec->game.view.redo = sec::Redo::Closed;
  return Party(std::move(state));
}

TEST_CASE("a real save of each version opens whole, and plays on") {
  const char* path = "tests/saves/v1.json";
  Party expected = sample_party();
  SUBCASE("version 1") { expected = as_version_1_keeps(expected); }
  SUBCASE("version 2") { path = "tests/saves/v2.json"; }
  SUBCASE("version 3") { path = "tests/saves/v3.json"; }
  Loaded loaded = read(kept_save(path));
  REQUIRE(loaded.status == Status::Valid);
  CHECK(loaded.revision == 42);
  CHECK((loaded.party == expected));

  Party& party = loaded.party;
  CHECK(party.roster(GameKind::Sec)[1].name == "<b>\"李\\👩‍🦰");
  CHECK(party.rami_view(1).jokers_owed == 1);
  CHECK(party.rami_view(1).clock_ms == 32'655);
  CHECK(party.act(sec::Action::give(1), party.state().evening.last_move).ok());
  CHECK(party.totals(GameKind::Sec, 1).sips == 2);
  CHECK(party.act(rami::Action{rami::ActionKind::Undo}, party.state().evening.last_move).ok());
  CHECK(party.rami_view(1).hand == cards("6H QD TC"));
}

TEST_CASE("a limit or « Ne boit pas » that version 1 kept for the next game applies to the one under way") {
  std::string text = kept_save("tests/saves/v1.json");
  text.replace(text.find(R"("limit":10)"), 10, R"("limit":5)");
  text.replace(text.find(R"("abstains":false)"), 16, R"("abstains":true)");
  const Party party = read(sealed(text)).party;
  REQUIRE(party.sec_view() != nullptr);
  CHECK(party.sec_view()->seats[0].allowance == 0);
  CHECK(party.sec_view()->seats[1].allowance == 5);
}

TEST_CASE("no save is not a damaged save") {
  CHECK(read("").status == Status::Empty);
  for (const char* text : {" ", "null", "{}", "[]", "{\"version\":1}", "\xFF\xFE", "{\"version\":\"2\"}"}) {
    CHECK(read(text).status == Status::Damaged);
  }
}

TEST_CASE("a save cut short, padded or with one bit changed never loads") {
  const std::string text = sample();
  for (std::size_t place = 1; place < text.size(); place += 7) {
    REQUIRE(read(text.substr(0, place)).status == Status::Damaged);
    std::string flipped = text;
    flipped[place] ^= static_cast<char>(1 << place % 8);
    REQUIRE(read(flipped).status != Status::Valid);
  }
  CHECK(read(sealed(text + std::string(3, '\0'))).status == Status::Damaged);
  CHECK(read(text + "\r\n").status == Status::Valid);
}

TEST_CASE("a later version is told from damage, whatever follows its number") {
  CHECK(read_edited(R"("version":3)", R"("version":4)").status == Status::Newer);
  CHECK(read(R"({"version":7,"party":)" + std::string(99, '[')).status == Status::Newer);
  CHECK(read(R"({"version":7,"party":")" + std::string(kMaxBytes, 'x')).status == Status::Newer);
  CHECK(read_edited(R"("version":3)", R"("version":0)").status == Status::Damaged);
}

TEST_CASE("too many bytes, levels or values are refused") {
  CHECK(read(sample() + std::string(kMaxBytes, '\n')).status == Status::TooBig);
  CHECK(read(std::string(500'000, '[')).status == Status::TooBig);
  std::string many = R"("rounds":[)";
  for (std::size_t count = 0; count < kMaxValues; ++count) many += "0,";
  CHECK(read_edited(R"("rounds":[)", many).status == Status::TooBig);
}

TEST_CASE("a right checksum does not excuse a state that the rules cannot reach") {
  REQUIRE(read_edited(R"("sound":false)", R"("later":[{}],"sound":true)").party.settings().sound);
  const std::vector<std::pair<const char*, const char*>> edits{
      {R"("sound":false,)", ""},
      {R"("sound":false)", R"("sound":0)"},
      {R"("revision":42)", R"("revision":-1)"},
      {R"("limit":10)", R"("limit":7)"},
      {R"("limit":10)", R"("limit":10.0)"},
      {R"("limit":10)", R"("limit":4294967306)"},
      {R"(["higher","rank"])", "[]"},
      {R"("phase":"give")", R"("phase":"over")"},
      {R"("phase":"give")", R"("phase":"dance")"},
      {R"("out":"7S 7H)", R"("out":"7S 7S)"},
      {R"("verdict":"right")", R"("verdict":"wrong")"},
      {R"("allowance":10)", R"("allowance":20)"},
      {R"("sips":0)", R"("sips":-1)"},
      {R"("name":"Zoé ")", R"("name":"Zo\u0000")"},
      {R"("name":"Zoé ")", "\"name\":\"Zo\xC3\""},
      {R"("next_id":)", R"("next_id":-)"},
      {R"("first_seat":0)", R"("first_seat":2)"},
      {R"("discard":"KD")", R"("discard":"KD KD")"},
      {R"("bot_seed":")", R"("bot_seed":"0)"},
  };
  for (const auto& edit : edits) {
    CAPTURE(std::string(edit.second));
    CHECK(read_edited(edit.first, edit.second).status == Status::Damaged);
  }
}

}  // namespace
}  // namespace cartes::save
