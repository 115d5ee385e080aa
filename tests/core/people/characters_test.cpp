#include <doctest/doctest.h>

#include <limits>
#include <set>

#include "cards/lists.h"
#include "cards/random.h"
#include "kept_files.h"
#include "people/names.h"
#include "people/roster.h"

namespace cartes {
namespace {

constexpr std::array kLevels{Level::Greedy, Level::Easy, Level::Normal, Level::Expert, Level::Beginner};

Player character(Level level, int which) { return seated({{.bot = level, .character = which}}).front(); }

TEST_CASE("the first fifteen characters keep the ids and names that released saves hold") {
  std::string names;
  PersonId id = 0;
  for (const Level level : kLevels) {
    for (int which = 1; which <= 3; ++which) {
      CHECK(character(level, which).id == --id);
      names += character(level, which).name + " ";
    }
  }
  CHECK(names ==
        "Gédéon Rosalie Octave Lulu Nino Mimi Gaston Odette Fernand Marlène Colette Armand "
        "Pipo Biscotte Titou ");
}

TEST_CASE("each level has five characters, whose ids, names and faces are nobody else's") {
  std::set<PersonId> ids;
  std::set<std::string> names;
  std::set<std::string> faces(kEmoji.begin(), kEmoji.end());
  for (const Level level : kLevels) {
    for (const Player& player : seated(Roster(5, {.bot = level}))) {
      CAPTURE(player.name);
      CHECK(ids.insert(player.id).second);
      CHECK(names.insert(name_key(player.name)).second);
      CHECK(faces.insert(player.emoji).second);
      CHECK(name_length(player.emoji) == 1);
      CHECK(is_shown_name(player.emoji));
    }
  }
}

TEST_CASE("a computer player stays the same character when the rows around it move or go") {
  Random random{3};
  for (int trial = 0; trial < 200; ++trial) {
    Roster roster(5);
    for (Player& row : roster) row = {.bot = kLevels.at(random.below(2)), .character = random.below(6)};
    fix_characters(roster);
    std::vector<Player> players = seated(roster);
    for (std::size_t row = 0; row < roster.size(); ++row)
      REQUIRE(players[row] == character(*roster[row].bot, roster[row].character));
    const int moved = random.below(5);
    move_item(roster, moved, 4);
    move_item(players, moved, 4);
    roster.erase(roster.begin());
    players.erase(players.begin());
    REQUIRE(seated(roster) == players);
    REQUIRE(seated(players) == players);
  }
}

TEST_CASE("five computer players of one level can sit with a person who has the name of one") {
  Roster roster(6, {.bot = Level::Expert});
  roster[0] = {.id = 1, .name = "Mado"};
  std::string names;
  for (const Player& player : seated(roster)) names += player.name + ", ";
  CHECK(names == "Mado, Marlène, Colette, Armand, Honoré, Mado 2, ");
}

TEST_CASE("a computer player's face follows from its id, and anyone else keeps theirs") {
  CHECK(current_emoji(-6, "🐰") == character(Level::Easy, 3).emoji);
  CHECK(current_emoji(-25, "🐰") == character(Level::Beginner, 5).emoji);
  for (const PersonId id : {PersonId{6}, PersonId{0}, PersonId{-26}, std::numeric_limits<PersonId>::min()})
    CHECK(current_emoji(id, "🐰") == "🐰");
}

TEST_CASE("every character that a screen offers has a portrait") {
  const std::string portraits = file_text("web/ui/portraits.cpp") + file_text("web/ui/portraits.h");
  for (const Level level : kOfferedLevels) {
    for (const Player& player : seated(Roster(5, {.bot = level})))
      CHECK_MESSAGE(portraits.find('"' + player.emoji + '"') != std::string::npos, player.name);
  }
}

}  // namespace
}  // namespace cartes
