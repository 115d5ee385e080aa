// The files tests/saves/v*-*.json were each written by the core of a release. The moves and results below are
// those that it gave when it played each save on. Neither may be changed to make a test pass.
#include <cereal/external/rapidjson/document.h>
#include <doctest/doctest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "card_literals.h"
#include "save/save.h"

namespace cartes::save {
namespace {

using enum GameKind;

std::string text_of(const std::string& name) {
  std::stringstream file;
  file << std::ifstream("tests/saves/" + name + ".json").rdbuf();
  return file.str();
}

Loaded loaded(const std::string& name) {
  Loaded save = read(text_of(name));
  REQUIRE(save.status == Status::Valid);
  return save;
}

// Every value of a JSON text by its path, such as "party.sec.players.0.name".
using Fields = std::map<std::string, std::string>;

void add_fields(Fields& fields, const std::string& path, const rapidjson::Value& value) {
  const std::string prefix = path.empty() ? "" : path + ".";
  if (value.IsObject()) {
    for (const auto& member : value.GetObject())
      add_fields(fields, prefix + member.name.GetString(), member.value);
  } else if (value.IsArray()) {
    fields[path] = "a list of " + std::to_string(value.Size());
    for (rapidjson::SizeType index = 0; index < value.Size(); ++index)
      add_fields(fields, prefix + std::to_string(index), value[index]);
  } else if (value.IsString()) {
    fields[path] = std::string("\"") + value.GetString() + '"';
  } else if (value.IsInt64()) {
    fields[path] = std::to_string(value.GetInt64());
  } else {
    fields[path] = value.IsNull() ? "null" : value.IsTrue() ? "true" : "false";
  }
}

Fields fields_of(const std::string& text) {
  rapidjson::Document document;
  REQUIRE_FALSE(document.Parse(text.c_str()).HasParseError());
  Fields fields;
  add_fields(fields, "", document);
  return fields;
}

// A released save, as this build writes it again.
Fields rewritten(const std::string& name) {
  const Loaded save = loaded(name);
  return fields_of(write(save.party, save.revision, save.origin));
}

Seconds soon(const Party& party) { return party.state().evening.last_move + 10; }

// A move is "keep", "give SEAT", or a choice, which answers the question or the double.
void play_sec(Party& party, std::string_view moves) {
  for (const std::string_view move : split(moves, ',')) {
    CAPTURE(std::string(move));
    sec::Action action = sec::Action::keep();
    if (move.starts_with("give ")) {
      action = sec::Action::give(move.back() - '0');
    } else if (move != "keep") {
      const sec::Choice choice = sec::parse_choice(move).value();
      const bool doubles = party.sec_view()->phase == sec::Phase::Double;
      action = doubles ? sec::Action::double_on(choice) : sec::Action::guess(choice);
    }
    REQUIRE(party.act(action, soon(party)).ok());
  }
}

// The computer players' moves are written out too, so that retraining Marlène cannot change a result.
void play_rami(Party& party, std::string_view moves) {
  for (const std::string_view move : split(moves, ',')) {
    CAPTURE(std::string(move));
    REQUIRE(party.act(rami::parse_action(move).value(), soon(party)).ok());
  }
}

// How the game ended for each seat, then the evening's standings as "#rank name games sips points wins".
std::string result_of(const Party& party, GameKind kind) {
  REQUIRE_FALSE(party.players(kind).empty());
  REQUIRE_FALSE(party.is_unfinished(kind));
  std::string text;
  if (kind == Sec) {
    for (const sec::Seat& seat : party.sec_view()->seats) {
      text += to_text(seat.cards) + " scores " + std::to_string(seat.score);
      text += seat.dare ? " and dare " + std::to_string(*seat.dare) + "; " : "; ";
    }
  } else {
    for (const rami::Seat& seat : party.finished_rami()->seats) text += "[" + to_text(seat.hand) + "] ";
  }
  for (const Standing& standing : party.standings(kind)) {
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
    Fields released;
    // Version 3 keeps a list of daily results.
    for (const auto& [path, value] : fields_of(text_of(name))) {
      const std::string daily = "party.record.daily";
      released[path.starts_with(daily) ? "party.record.dailies.0" + path.substr(daily.size()) : path] = value;
    }
    REQUIRE(released["version"] == name.substr(1, 1));
    released.erase("version");
    released.erase("checksum");
    Fields current = rewritten(name);
    for (const auto& field : released) {
      CAPTURE(field.first);
      CHECK(current[field.first] == field.second);
    }
  }
}

TEST_CASE("a field that a released save lacks takes its default, or the value that the save implies") {
  Fields mid_turn = rewritten("v1-sec-mid-turn");
  CHECK(mid_turn["party.sec.guests"] == "false");
  CHECK(mid_turn["party.sec.dealer_chosen"] == "false");
  CHECK(mid_turn["party.sec.recap_seen"] == "false");
  CHECK(mid_turn["party.evening.sec.people.0.abstains"] == "false");

  Fields evening = rewritten("v1-long-evening");
  CHECK(evening["party.rami.guests"] == "false");
  CHECK(evening["party.rami.revision"] == "0");
  CHECK(evening["party.sec.recap_seen"] == "true");
  CHECK(evening["party.evening.sec.people.2.name"] == "\"Léa\"");
  CHECK(evening["party.evening.sec.people.2.abstains"] == "true");

  // Its Mise à Sec game is a « Mode rapide », which the release played between guests.
  CHECK(rewritten("v1-rami-computer-turn")["party.sec.guests"] == "true");
}

TEST_CASE("a released save resumes Mise à Sec between a right answer and its double") {
  Party party = loaded("v1-sec-mid-turn").party;
  REQUIRE(party.resumable() == Sec);
  const sec::View view = *party.sec_view();
  CHECK(view.phase == sec::Phase::Double);
  CHECK(party.players(Sec).at(view.player).name == "Hugo");
  CHECK(view.last.value().references == cards("4H QH"));
  CHECK(view.last.value().guess.card == card("TD"));

  play_sec(party, "red,outside,red,outside,keep,D,keep,D,red,S,black,5,5,3");
  CHECK(result_of(party, Sec) ==
        " scores 6; 4H QH TD 2H JD JC scores 1; AH 8S KH 3C 7S QD AC TC scores 5; "
        "6D 5S JS TS 9H AD scores 4; "
        "#1 Zoé 1 6 0 0. #2 Léa 1 5 0 0. #3 Léa 2 1 4 0 0. #4 Hugo 1 1 0 0.");
}

TEST_CASE("a released save resumes a person's Rami turn, with its owed joker, its undos and its clock") {
  Party party = loaded("v1-rami-owed-joker").party;
  REQUIRE(party.resumable() == Rami);
  CHECK(party.rami_view(0).hand == cards("7S 7H 8H AC JC KC 4D 9D TD TH JK"));
  CHECK(party.rami_view(0).jokers_owed == 1);
  CHECK(party.rami_clock_ms() == 29'049);

  SUBCASE("the joker must be laid before a discard") {
    CHECK_FALSE(party.act(rami::parse_action("discard JC").value(), soon(party)).ok());
  }
  SUBCASE("the swap and the first meld can be undone") {
    play_rami(party, "undo,undo");
    const rami::View view = party.rami_view(0);
    CHECK(view.hand == cards("7S QS KS 7H 8H AC TC JC KC 4D 9D TD TH AS"));
    CHECK(view.table.at(0) == cards("9C JK JC QC"));
    CHECK_FALSE(view.opened);
  }
  SUBCASE("the round ends as it did in the release") {
    play_rami(party,
              "extend 0 9C TC JC QC KC AC,extend 1 9D TD JD QD,meld TH TD JK,discard JC,draw,discard 6C,"
              "draw,discard 5D,draw,meld 2S 2D JK,discard 4S");
    CHECK(result_of(party, Rami) == "[7S 7H 8H 4D] [] #1 Noé 1 0 0 1. #2 Inès 1 0 26 0.");
  }
}

TEST_CASE("a released save resumes in the middle of a computer player's turn, beside a paused quick game") {
  Party party = loaded("v1-rami-computer-turn").party;
  REQUIRE(party.resumable() == Rami);
  const rami::View view = party.rami_view(2);
  CHECK(view.player == 2);
  CHECK(view.drawn == card("6C"));
  CHECK(view.undo.size() == 1);
  CHECK(party.players(Rami).at(2).bot == Level::Normal);
  CHECK(party.bot_seed() == 14'472'637'166'883'554'909U);

  // The computer player itself finishes the turn as it did in the release.
  std::string decided;
  for (const rami::Action& move : rami::decide(view, Level::Normal, party.bot_seed()))
    decided += to_text(move) + ",";
  CHECK(decided == "extend 6 QS QH QD QC,discard 6C,");

  play_rami(party,
            "extend 6 QS QH QD QC,discard 6C,take,meld 6S 6H 6C,discard AH,draw,discard 7H,draw,"
            "extend 2 2S 2H 2D 2C,discard 3D,draw,extend 3 KS KH KC JK,discard AD");
  CHECK(result_of(party, Rami) ==
        "[] [8D 2C 3C 8C] [5C 6C 5D] "
        "#1 Camille 1 0 0 1. #2 Gaston 1 0 16 0. #3 Marlène 1 0 21 0.");
  play_sec(party, "4,A,black,3");
  CHECK(result_of(party, Sec) ==
        " scores 8; 8H 5S TH 6H 6S JD scores 2; KD TS KH 9D AC 4D scores 4; "
        "QS 5H 7C 5C 8C 4H scores 3; "
        "#1 Joueur 1 1 8 0 0. #2 Joueur 3 1 4 0 0. #3 Joueur 4 1 3 0 0. #4 Joueur 2 1 2 0 0.");
}

TEST_CASE("a released save keeps a long evening, with its finished game and the people who left") {
  Party party = loaded("v1-long-evening").party;
  CHECK(party.resumable() == Rami);
  CHECK(party.games_tonight(Sec) == 8);
  CHECK(party.games_tonight(Rami) == 5);
  CHECK(result_of(party, Sec) ==
        "7H 5H JH 8C KS scores 0;  scores 0; TD 8H 6H 6S 4S 6C scores 1; "
        "5C AD 3C 3H JD 9H scores 3; "
        "#1 Zoé 8 33 9 0. #2 Léa 8 23 3 0. #3 Chlo 🦊 8 20 3 0. #4 Hugo 3 15 0 0. #4 Maël 6 15 3 0. "
        "#6 李明 5 11 4 0.");
  play_rami(party,
            "draw,discard 2H,take,discard 4S,take,meld 4S 4H 4D,discard 5C,draw,discard 7H,draw,"
            "discard 7D,take,meld 2S 2H 2C,meld 7H 8H JK,meld AH AD AC,meld 6D 7D 8D 9D,discard 7S");
  CHECK(result_of(party, Rami) ==
        "[9C QD 6C QH 9H TH 6S] [] "
        "#1 Marlène 6 0 10 5. #2 Lulu 3 0 53 1. #3 Hugo 3 0 112 0. #4 Zoé 6 0 225 0.");

  // In the next game, Zoé is still past the limit of 20 and Léa still does not drink; 李明 has had 11.
  REQUIRE(party.replay_sec(1, soon(party)).ok());
  std::vector<std::optional<int>> allowances;
  for (const sec::Seat& seat : party.sec_view()->seats) allowances.push_back(seat.allowance);
  CHECK(allowances == std::vector<std::optional<int>>{0, 0, 0, 9});
  CHECK(party.standings(Sec).size() == 6);
}

TEST_CASE("a released save keeps every setting and option, each changed from its default") {
  Party party = loaded("v1-every-option").party;
  CHECK_FALSE(party.settings().sound);
  CHECK_FALSE(party.settings().vibration);
  CHECK(party.settings().four_colours);
  CHECK(party.settings().large_text);
  CHECK(party.rami_rules().clock == 0);
  CHECK(party.carte_blanche_unlocked());
  const sec::Options options{.rounds = {sec::Question::Suit, sec::Question::Between, sec::Question::Color},
                             .double_or_nothing = false,
                             .rotating_dealer = true,
                             .carte_blanche = true,
                             .progressive = true,
                             .aid = true,
                             .limit = 15,
                             .sober = true};
  CHECK(party.sec_options() == options);
  CHECK(party.roster(Sec).at(0).emoji == "🦁");
  CHECK(party.roster(Sec).at(1).abstains);
  CHECK(party.roster(Sec).at(2).deals);
  CHECK(party.roster(Rami).at(0).bot == Level::Easy);

  play_sec(party, "give 0,red");
  CHECK(result_of(party, Sec) ==
        "8H 6S scores 7 and dare 8; AS 7C 3D scores 3; 9H QS 9C 2H scores 2; "
        "#1 Anaïs 1 0 7 0. #2 Éloi 1 0 3 0. #3 Jo 1 0 2 0.");
  CHECK(result_of(party, Rami) == "[4D 2S 8S] [] #1 Anaïs 1 0 0 1. #2 Lulu 1 0 14 0.");
}

TEST_CASE("a released save with two people of one number gives each their own, and keeps their totals") {
  Party party = loaded("v2-renumbered").party;
  std::vector<std::string> standings;
  for (const Standing& standing : party.standings(Sec))
    standings.push_back(standing.person.name + " " + std::to_string(standing.person.totals.sips));
  CHECK(standings ==
        std::vector<std::string>{"Joueur 1 6", "Zoé 5", "Joueur 2 4", "Joueur 5 3", "Joueur 4 0"});
  CHECK(party.players(Sec).at(0).name == "Joueur 1");
  CHECK(party.totals(Sec, 0).sips == 6);
  CHECK_FALSE(party.rami_choice().timed);
  play_sec(party, "keep");
}

TEST_CASE("a released save keeps its streak, its replay of the day's deal and the match that waits") {
  Party party = loaded("v2-match-and-daily").party;
  CHECK(party.record().dailies == std::vector<DailyResult>{{20'816, true, 0, {4, 0, 3, 0, 3, 0, 3}, 2}});
  CHECK(party.unfinished_daily() == 20'816);
  CHECK(party.rami_choice().timed == false);
  play_rami(party, "draw,discard JC");
  party.turn_to(RamiGame::Match);
  CHECK(party.rami_view(0).hand == cards("2D 6S 7D KS"));
  CHECK(party.rami_view(0).rules.opening == 51);
  play_rami(party, "draw,discard KS");
}

}  // namespace
}  // namespace cartes::save
