#include "local/save.h"

#include <map>

#include "json/input.h"
#include "kept_files.h"
#include "local/sample_device.h"

namespace cartes::save {
namespace {

std::string sample() { return write(sample_device(), 42); }

// The sample with one edit and a right checksum.
Loaded read_edited(std::string_view from, std::string_view to) {
  return read(sealed(replaced(sample(), from, to)));
}

// What that earlier format keeps of a table. Its ids and chairs are numbered afresh, in the order in which
// they appear: those formats drew the ids of both games from one counter, and had no chairs.
TableState as_kept_by(int version, TableState table) {
  std::map<PersonId, PersonId> ids;
  const auto renumber = [&](PersonId& id) {
    if (id > 0) id = ids.try_emplace(id, std::ssize(ids) + 1).first->second;
  };
  Referee& match = table.matches.at(0);
  for (Person& person : table.people.all) renumber(person.id);
  for (Player& row : table.roster) renumber(row.id);
  for (Player& player : match.players) renumber(player.id);
  table.people.next_id = table.deals = 0;
  if (version == 1) table.revision = 0;
  if (table.game_id == rami::kId) {
    for (rami::PastTurn& past : match.state.as<rami::Game>().past_turns) past.from_stock.reset();
    return table;
  }
  // Mise à Sec keeps its dealer in its own state.
  match.first_seat = 0;
  auto& game = match.state.as<sec::Game>();
  table.people.used = game.seen_dares = {};
  sec::View& view = game.view;
  for (sec::PastAnswer& past : view.history) {
    past.cards.clear();
    past.choice.reset();
  }
  if (version == 1) {
    view.history.clear();
    view.redo = sec::Redo::Closed;
  }
  return table;
}

TEST_CASE("a real save of each version opens whole, and plays on") {
  const Device expected = sample_device();
  for (const int version : {1, 2, 3}) {
    CAPTURE(version);
    Loaded loaded = read(kept_save("v" + std::to_string(version)));
    REQUIRE(loaded.status == Status::Valid);
    CHECK(loaded.revision == 42);
    Device comparable = loaded.device;
    for (LocalTable& table : comparable.tables) {
      if (version == kVersion) break;
      const Table& wanted = expected.table(table.id);
      CHECK_MESSAGE((as_kept_by(version, table.state()) == as_kept_by(version, wanted.state())), table.id);
      static_cast<Table&>(table) = wanted;
    }
    CHECK((comparable == expected));

    Table& sec = loaded.device.table(sec::kId);
    Table& rami = loaded.device.table(rami::kId);
    CHECK(sec.roster()[1].name == "<b>\"李\\👩‍🦰");
    CHECK(rami_view(rami, 1).jokers_owed == 1);
    CHECK(rami_view(rami, 1).clock_ms == 32'655);
    CHECK(sec.play("give 1").ok());
    CHECK(totals_at(sec, 1).sips == 2);
    CHECK(rami.play("undo").ok());
    CHECK(rami_view(rami, 1).hand == cards("6H QD TC"));
  }
}

TEST_CASE("a limit or « Ne boit pas » that version 1 kept for the next game applies to the one under way") {
  std::string text = kept_save("v1");
  text.replace(text.find(R"("limit":10)"), 10, R"("limit":5)");
  text.replace(text.find(R"("abstains":false)"), 16, R"("abstains":true)");
  const LocalTable table = read(sealed(text)).device.table(sec::kId);
  REQUIRE(table.is_playing());
  CHECK(sec_view(table).seats[0].allowance == 0);
  CHECK(sec_view(table).seats[1].allowance == 5);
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
  for (std::size_t count = 0; count < json::kMaxValues; ++count) many += "0,";
  CHECK(read_edited(R"("rounds":[)", many).status == Status::TooBig);
}

TEST_CASE("a right checksum does not excuse a state that the rules cannot reach") {
  REQUIRE(read_edited(R"("sound":false)", R"("later":[{}],"sound":true)").device.settings.sound);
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

TEST_CASE("a save needs every game only if it is of an earlier format, or not as the game wrote it") {
  CHECK(needs_every_game(kept_save("v1")));
  CHECK(needs_every_game(kept_save("v2")));
  const std::string spaced = replaced(sample(), R"("party":)", R"("party": )");
  CHECK(read(spaced).status == Status::Valid);
  CHECK(needs_every_game(spaced));
  for (const std::string& text :
       {sample(), sample() + "\r\n", std::string(), std::string(R"({"version":4})")})
    CHECK_FALSE(needs_every_game(text));
}

TEST_CASE("the table of an unknown game is kept as it is, even in a save that an editor laid out again") {
  const std::string text =
      sealed(replaced(sample(), R"("id":"rami","game":"rami")", R"("id":"belote","game":"belote")"));
  for (const std::string& laid_out : {text, replaced(text, R"("stock":)", R"("stock": )")}) {
    const Loaded loaded = read(laid_out);
    REQUIRE(loaded.status == Status::Valid);
    CHECK(write(loaded.device, 42) == text);
  }
}

TEST_CASE("only a move, or a whole second of the clock, is worth a write") {
  Device device = device_with(table_at("hands=5H,9D/KS,3D discard=QC", {std::nullopt, Level::Greedy}));
  const auto tick = [&](int elapsed_ms) {
    device.play(rami::kId, 0, [&](Table& table) { return table.tick(elapsed_ms); });
  };
  tick(1);
  Device saved = device;
  tick(999);
  CHECK_FALSE(is_worth_writing(device, saved));
  tick(1);
  CHECK(is_worth_writing(device, saved));
  tick(rami::kTurnMs);
  saved = device;
  tick(Computers::kPauseMs);
  CHECK_FALSE(is_worth_writing(device, saved));
  tick(0);
  CHECK(is_worth_writing(device, saved));
}

}  // namespace
}  // namespace cartes::save
