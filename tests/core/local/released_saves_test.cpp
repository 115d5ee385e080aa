// The files tests/saves/v*-*.json were each written by the core of a release. The moves and results below are
// those that it gave when it played each save on. Neither may be changed to make a test pass.
#include "json_fields.h"
#include "kept_files.h"
#include "rami/bots/bot.h"
#include "tables.h"

namespace cartes::save {
namespace {

Loaded loaded(const std::string& name) {
  Loaded save = read(kept_save(name));
  REQUIRE(save.status == Status::Valid);
  return save;
}

// A released save, as this build writes it again. A table's paths start with its id.
Fields rewritten(const std::string& name) {
  const Loaded save = loaded(name);
  const Fields written = fields_of(write(save.device, save.revision, save.origin));
  const std::string tables = "party.tables.";
  Fields fields;
  for (const auto& [path, value] : written) {
    if (!path.starts_with(tables)) {
      fields[path] = value;
      continue;
    }
    const std::string& id = written.at(path.substr(0, tables.size() + 1) + ".id");
    fields[id.substr(1, id.size() - 2) + path.substr(tables.size() + 1)] = value;
  }
  return fields;
}

// The value of a field, or the one that format 3 means by leaving it out.
std::string value_at(const Fields& fields, const std::string& path) {
  if (fields.contains(path)) return fields.at(path);
  const Fields omitted{
      {".counted", "false"},          {".guests", "false"},           {".end_seen", "false"},
      {".dealer_chosen", "false"},    {".unlocked", "false"},         {"matches.0.timed", "false"},
      {"matches.1.timed", "false"},   {"rami.timed", "null"},         {".computers.plan", "a list of 0"},
      {".computers.pause_ms", "850"}, {".computers.hurried", "false"}};
  for (const auto& [ending, value] : omitted) {
    if (path.ends_with(ending)) return value;
  }
  return "missing";
}

// Where format 3 holds a field of formats 1 and 2. The first row that fits the start of a path moves it.
std::string moved(const std::string& path) {
  const std::vector<std::pair<std::string, std::string>> moves{
      {"party.evening.sec", "sec.evening"},
      {"party.evening.rami", "rami.evening"},
      {"party.next_id", "sec.evening.next_id"},
      {"party.sec_roster", "sec.roster"},
      {"party.sec_options", "sec.options"},
      {"party.sec_groups", "sec.groups"},
      {"party.carte_blanche_unlocked", "sec.options.unlocked"},
      {"party.sec.game", "sec.matches.0.state"},
      {"party.sec.revision", "sec.revision"},
      {"party.sec.dealer_chosen", "sec.dealer_chosen"},
      {"party.sec.recap_seen", "sec.matches.0.end_seen"},
      {"party.sec", "sec.matches.0"},
      {"party.rami_roster", "rami.roster"},
      {"party.rami_timed", "rami.timed"},
      {"party.rami_rules", "rami.options"},
      {"party.rami.game", "rami.matches.0.state"},
      {"party.rami.revision", "rami.revision"},
      {"party.rami", "rami.matches.0"},
      {"party.rami_aside.game", "rami.matches.1.state"},
      {"party.rami_aside", "rami.matches.1"},
      {"party.record.daily", "rami.record.dailies.0"},
      {"party.record", "rami.record"}};
  for (const auto& [from, to] : moves) {
    if (path == from || path.starts_with(from + ".")) return to + path.substr(from.size());
  }
  return path;
}

// The one value that is meant to change: these computer players were animals. No person had these emoji.
std::string with_new_face(const std::string& value) {
  const Fields faces{{"\"🐣\"", "\"👩‍🎤\""}, {"\"🐻\"", "\"👨‍🎨\""}, {"\"🐭\"", "\"👦\""}};
  return faces.contains(value) ? faces.at(value) : value;
}

// Ten seconds after the save's last move.
MoveResult play_soon(Device& device, std::string_view id, const std::string& move) {
  return device.play(id, device.evening.last_move + 10, [&](Table& table) { return table.play(move); });
}

// A move is "keep", "give SEAT", or a choice, which answers the question or the double.
void play_sec(Device& device, std::string_view moves) {
  for (const std::string_view move : split(moves, ',')) {
    CAPTURE(std::string(move));
    sec::Action action = sec::Action::keep();
    if (move.starts_with("give ")) {
      action = sec::Action::give(move.back() - '0');
    } else if (move != "keep") {
      const sec::Choice choice = sec::parse_choice(move).value();
      const bool doubles = sec_view(device.table(sec::kId)).phase == sec::Phase::Double;
      action = doubles ? sec::Action::double_on(choice) : sec::Action::guess(choice);
    }
    REQUIRE(play_soon(device, sec::kId, to_text(action)).ok());
  }
}

// The computer players' moves are written out too, so that retraining Marlène cannot change a result.
void play_rami(Device& device, std::string_view moves) {
  for (const std::string_view move : split(moves, ',')) {
    CAPTURE(std::string(move));
    REQUIRE(play_soon(device, rami::kId, std::string(move)).ok());
  }
}

// How the game ended for each seat, then the evening's standings as "#rank name games sips points wins".
std::string result_of(const Device& device, std::string_view id) {
  const Table& table = device.table(id);
  REQUIRE_FALSE(table.players().empty());
  REQUIRE_FALSE(table.is_unfinished());
  std::string text;
  if (id == sec::kId) {
    for (const sec::Seat& seat : sec_view(device.table(sec::kId)).seats) {
      text += to_text(seat.cards) + " scores " + std::to_string(seat.score);
      text += seat.dare ? " and dare " + std::to_string(*seat.dare) + "; " : "; ";
    }
  } else {
    for (const rami::Seat& seat : round_at(table).seats) text += "[" + to_text(seat.hand) + "] ";
  }
  for (const Standing& standing : table.standings()) {
    const Totals& totals = standing.person.totals;
    text += "#" + std::to_string(standing.rank) + " " + standing.person.name;
    for (const int total : {totals.games, totals.sips, totals.points, totals.wins})
      text += " " + std::to_string(total);
    text += ". ";
  }
  text.pop_back();
  return text;
}

TEST_CASE("a released save loses nothing: this build writes each of its fields back with the same value") {
  for (const std::string name : {"v1-sec-mid-turn", "v1-rami-owed-joker", "v1-rami-computer-turn",
                                 "v1-long-evening", "v1-every-option", "v2-match-and-daily"}) {
    CAPTURE(name);
    Fields released = fields_of(kept_save(name));
    REQUIRE(released["version"] == name.substr(1, 1));
    released.erase("version");
    released.erase("checksum");
    // A table now has one revision. That of a match that waited was replaced when it came back on show.
    released.erase("party.rami_aside.revision");
    const Fields current = rewritten(name);
    CHECK(value_at(current, "rami.evening.next_id") == released["party.next_id"]);
    for (const auto& field : released) {
      CAPTURE(field.first);
      const std::string path = moved(field.first);
      if (path.ends_with(".matches.0") && field.second == "null") {
        CHECK(value_at(current, path.substr(0, path.size() - 2)) == "a list of 0");
      } else {
        CHECK(value_at(current, path) == with_new_face(field.second));
      }
    }
  }
}

TEST_CASE("a field that a released save lacks takes its default, or the value that the save implies") {
  const Fields mid_turn = rewritten("v1-sec-mid-turn");
  CHECK(value_at(mid_turn, moved("party.sec.guests")) == "false");
  CHECK(value_at(mid_turn, moved("party.sec.dealer_chosen")) == "false");
  CHECK(value_at(mid_turn, moved("party.sec.recap_seen")) == "false");
  CHECK(value_at(mid_turn, moved("party.evening.sec.people.0.abstains")) == "false");

  const Fields evening = rewritten("v1-long-evening");
  CHECK(value_at(evening, moved("party.rami.guests")) == "false");
  CHECK(value_at(evening, moved("party.rami.revision")) == "0");
  CHECK(value_at(evening, moved("party.sec.recap_seen")) == "true");
  CHECK(value_at(evening, moved("party.evening.sec.people.2.name")) == "\"Léa\"");
  CHECK(value_at(evening, moved("party.evening.sec.people.2.abstains")) == "true");

  // Its Mise à Sec game is a « Mode rapide », which the release played between guests.
  CHECK(value_at(rewritten("v1-rami-computer-turn"), moved("party.sec.guests")) == "true");
}

TEST_CASE("a released save resumes Mise à Sec between a right answer and its double") {
  Device device = loaded("v1-sec-mid-turn").device;
  REQUIRE(device.resumable() == device.find(sec::kId));
  const sec::View view = sec_view(device.table(sec::kId));
  CHECK(view.phase == sec::Phase::Double);
  CHECK(device.table(sec::kId).players().at(view.player).name == "Hugo");
  CHECK(view.last.value().references == cards("4H QH"));
  CHECK(view.last.value().guess.card == card("TD"));

  play_sec(device, "red,outside,red,outside,keep,D,keep,D,red,S,black,5,5,3");
  CHECK(result_of(device, sec::kId) ==
        " scores 6; 4H QH TD 2H JD JC scores 1; AH 8S KH 3C 7S QD AC TC scores 5; "
        "6D 5S JS TS 9H AD scores 4; "
        "#1 Zoé 1 6 0 0. #2 Léa 1 5 0 0. #3 Léa 2 1 4 0 0. #4 Hugo 1 1 0 0.");
}

TEST_CASE("a released save resumes a person's Rami turn, with its owed joker, its undos and its clock") {
  Device device = loaded("v1-rami-owed-joker").device;
  REQUIRE(device.resumable() == device.find(rami::kId));
  CHECK(rami_view(device.table(rami::kId), 0).hand == cards("7S 7H 8H AC JC KC 4D 9D TD TH JK"));
  CHECK(rami_view(device.table(rami::kId), 0).jokers_owed == 1);
  CHECK(rami_view(device.table(rami::kId), 0).clock_ms == 29'049);

  SUBCASE("the joker must be laid before a discard") {
    CHECK_FALSE(play_soon(device, rami::kId, "discard JC").ok());
  }
  SUBCASE("the swap and the first meld can be undone") {
    play_rami(device, "undo,undo");
    const rami::View view = rami_view(device.table(rami::kId), 0);
    CHECK(view.hand == cards("7S QS KS 7H 8H AC TC JC KC 4D 9D TD TH AS"));
    CHECK(view.table.at(0) == cards("9C JK JC QC"));
    CHECK_FALSE(view.opened);
  }
  SUBCASE("the round ends as it did in the release") {
    play_rami(device,
              "extend 0 9C TC JC QC KC AC,extend 1 9D TD JD QD,meld TH TD JK,discard JC,draw,discard 6C,"
              "draw,discard 5D,draw,meld 2S 2D JK,discard 4S");
    CHECK(result_of(device, rami::kId) == "[7S 7H 8H 4D] [] #1 Noé 1 0 0 1. #2 Inès 1 0 26 0.");
  }
}

TEST_CASE("a released save resumes in the middle of a computer player's turn, beside a paused quick game") {
  Device device = loaded("v1-rami-computer-turn").device;
  REQUIRE(device.resumable() == device.find(rami::kId));
  const rami::View view = rami_view(device.table(rami::kId), 2);
  CHECK(view.player == 2);
  CHECK(view.drawn == card("6C"));
  CHECK(view.undo.size() == 1);
  CHECK(device.table(rami::kId).players().at(2).bot == Level::Normal);
  const std::uint64_t seed = decision_seed(view, device.table(rami::kId).referee()->bot_seed);
  CHECK(seed == 14'472'637'166'883'554'909U);

  // The computer player itself finishes the turn as it did in the release.
  std::string decided;
  for (const rami::Action& move : rami::decide(view, Level::Normal, seed)) decided += to_text(move) + ",";
  CHECK(decided == "extend 6 QS QH QD QC,discard 6C,");

  play_rami(device,
            "extend 6 QS QH QD QC,discard 6C,take,meld 6S 6H 6C,discard AH,draw,discard 7H,draw,"
            "extend 2 2S 2H 2D 2C,discard 3D,draw,extend 3 KS KH KC JK,discard AD");
  CHECK(result_of(device, rami::kId) ==
        "[] [8D 2C 3C 8C] [5C 6C 5D] "
        "#1 Camille 1 0 0 1. #2 Gaston 1 0 16 0. #3 Marlène 1 0 21 0.");
  play_sec(device, "4,A,black,3");
  CHECK(result_of(device, sec::kId) ==
        " scores 8; 8H 5S TH 6H 6S JD scores 2; KD TS KH 9D AC 4D scores 4; "
        "QS 5H 7C 5C 8C 4H scores 3; "
        "#1 Joueur 1 1 8 0 0. #2 Joueur 3 1 4 0 0. #3 Joueur 4 1 3 0 0. #4 Joueur 2 1 2 0 0.");
}

TEST_CASE("a released save keeps a long evening, with its finished game and the people who left") {
  Device device = loaded("v1-long-evening").device;
  CHECK(device.resumable() == device.find(rami::kId));
  CHECK(device.table(sec::kId).people().games == 8);
  CHECK(device.table(rami::kId).people().games == 5);
  CHECK(result_of(device, sec::kId) ==
        "7H 5H JH 8C KS scores 0;  scores 0; TD 8H 6H 6S 4S 6C scores 1; "
        "5C AD 3C 3H JD 9H scores 3; "
        "#1 Zoé 8 33 9 0. #2 Léa 8 23 3 0. #3 Chlo 🦊 8 20 3 0. #4 Hugo 3 15 0 0. #4 Maël 6 15 3 0. "
        "#6 李明 5 11 4 0.");
  play_rami(device,
            "draw,discard 2H,take,discard 4S,take,meld 4S 4H 4D,discard 5C,draw,discard 7H,draw,"
            "discard 7D,take,meld 2S 2H 2C,meld 7H 8H JK,meld AH AD AC,meld 6D 7D 8D 9D,discard 7S");
  CHECK(result_of(device, rami::kId) ==
        "[9C QD 6C QH 9H TH 6S] [] "
        "#1 Marlène 6 0 10 5. #2 Lulu 3 0 53 1. #3 Hugo 3 0 112 0. #4 Zoé 6 0 225 0.");

  // In the next game, Zoé is still past the limit of 20 and Léa still does not drink; 李明 has had 11.
  REQUIRE(device.play(sec::kId, device.evening.last_move + 10, [](Table& table) { return table.replay({1}); })
              .ok());
  std::vector<std::optional<int>> allowances;
  for (const sec::Seat& seat : sec_view(device.table(sec::kId)).seats) allowances.push_back(seat.allowance);
  CHECK(allowances == std::vector<std::optional<int>>{0, 0, 0, 9});
  CHECK(device.table(sec::kId).standings().size() == 6);
}

TEST_CASE("a released save keeps every setting and option, each changed from its default") {
  Device device = loaded("v1-every-option").device;
  CHECK_FALSE(device.settings.sound);
  CHECK_FALSE(device.settings.vibration);
  CHECK(device.settings.four_colours);
  CHECK(device.settings.large_text);
  CHECK(rami::next_rules(device.table(rami::kId).view()).clock == 0);
  CHECK(sec_options(device.table(sec::kId)).is_unlocked);
  const sec::Options options{.rounds = {sec::Question::Suit, sec::Question::Between, sec::Question::Color},
                             .double_or_nothing = false,
                             .rotating_dealer = true,
                             .carte_blanche = true,
                             .progressive = true,
                             .aid = true,
                             .limit = 15,
                             .sober = true};
  CHECK(static_cast<const sec::Options&>(sec_options(device.table(sec::kId))) == options);
  CHECK(device.table(sec::kId).roster().at(0).emoji == "🦁");
  CHECK(device.table(sec::kId).roster().at(1).abstains);
  CHECK(device.table(sec::kId).roster().at(2).deals);
  CHECK(device.table(rami::kId).roster().at(0).bot == Level::Easy);

  play_sec(device, "give 0,red");
  CHECK(result_of(device, sec::kId) ==
        "8H 6S scores 7 and dare 8; AS 7C 3D scores 3; 9H QS 9C 2H scores 2; "
        "#1 Anaïs 1 0 7 0. #2 Éloi 1 0 3 0. #3 Jo 1 0 2 0.");
  CHECK(result_of(device, rami::kId) == "[4D 2S 8S] [] #1 Anaïs 1 0 0 1. #2 Lulu 1 0 14 0.");
}

TEST_CASE("a released save with two people of one number gives each their own, and keeps their totals") {
  Device device = loaded("v2-renumbered").device;
  std::vector<std::string> standings;
  for (const Standing& standing : device.table(sec::kId).standings())
    standings.push_back(standing.person.name + " " + std::to_string(standing.person.totals.sips));
  CHECK(standings ==
        std::vector<std::string>{"Joueur 1 6", "Zoé 5", "Joueur 2 4", "Joueur 5 3", "Joueur 4 0"});
  CHECK(device.table(sec::kId).players().at(0).name == "Joueur 1");
  CHECK(totals_at(device.table(sec::kId), 0).sips == 6);
  CHECK_FALSE(device.table(rami::kId).rules().timed);
  play_sec(device, "keep");
}

TEST_CASE("a released save keeps its streak, its replay of the day's deal and the match that waits") {
  Device device = loaded("v2-match-and-daily").device;
  CHECK(device.table(rami::kId).record.as<rami::Record>().dailies ==
        std::vector<rami::DailyResult>{{20'816, true, 0, {4, 0, 3, 0, 3, 0, 3}, 2}});
  CHECK(device.table(rami::kId).unfinished_day() == 20'816);
  CHECK(device.table(rami::kId).rules().timed == false);
  play_rami(device, "draw,discard JC");
  device.table(rami::kId).turn_to(false);
  CHECK(rami_view(device.table(rami::kId), 0).hand == cards("2D 6S 7D KS"));
  CHECK(rami_view(device.table(rami::kId), 0).rules.opening == 51);
  play_rami(device, "draw,discard KS");
}

}  // namespace
}  // namespace cartes::save
