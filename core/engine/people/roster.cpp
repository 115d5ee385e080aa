#include "people/roster.h"

#include <algorithm>
#include <array>

#include "cards/lists.h"
#include "people/names.h"

namespace cartes {
namespace {

struct Character {
  Level level;
  const char* name;
  const char* emoji;  // It keys the portrait, so it is nobody else's and not one of kEmoji.
};

constexpr int kBotsALevel = 5;
// Their places make their ids in a save, so add new ones at the end.
constexpr std::array<Character, 5 * kBotsALevel> kBots{{
    {Level::Greedy, "Gédéon", "👷"},
    {Level::Greedy, "Rosalie", "👸"},
    {Level::Greedy, "Octave", "🤴"},
    {Level::Easy, "Lulu", "👩‍🎤"},
    {Level::Easy, "Nino", "👨‍🦱"},
    {Level::Easy, "Mimi", "👩🏻"},
    {Level::Normal, "Gaston", "👨‍🎨"},
    {Level::Normal, "Odette", "👱‍♀️"},
    {Level::Normal, "Fernand", "👨‍🦲"},
    {Level::Expert, "Marlène", "👩‍🦰"},
    {Level::Expert, "Colette", "👵"},
    {Level::Expert, "Armand", "🧔"},
    {Level::Beginner, "Pipo", "👦"},
    {Level::Beginner, "Biscotte", "👧"},
    {Level::Beginner, "Titou", "👦🏾"},
    {Level::Greedy, "Firmin", "💂"},
    {Level::Greedy, "Berthe", "👰"},
    {Level::Easy, "Sami", "👨🏽"},
    {Level::Easy, "Awa", "👩🏾"},
    {Level::Normal, "Nadia", "🧕"},
    {Level::Normal, "Basile", "👨🏾‍🦱"},
    {Level::Expert, "Honoré", "👴🏾"},
    {Level::Expert, "Mado", "👩‍🦳"},
    {Level::Beginner, "Lila", "👧🏾"},
    {Level::Beginner, "Minh", "🧒🏻"},
}};

// The index in kBots of a level's character, counted from 1.
int index_of(Level level, int character) {
  int index = 0;
  while (kBots.at(index).level != level || --character > 0) ++index;
  return index;
}

// The reverse: which one of its level this is.
int character_at(int index) {
  return static_cast<int>(
      std::ranges::count(kBots.begin(), kBots.begin() + index + 1, kBots[index].level, &Character::level));
}

// For each computer player's row, its index in kBots.
std::vector<int> characters_of(const Roster& roster) {
  std::vector<int> indices(roster.size(), -1);
  // A room comes here for each state that it sends, and a name's key is slow to make.
  static std::array<std::string, kBots.size()> bot_keys;
  std::vector<std::string> taken;
  for (const Player& row : roster) {
    if (!row.bot) taken.push_back(name_key(row.name));
  }
  const auto is_a_persons = [&](int index) {
    if (bot_keys.at(index).empty()) bot_keys[index] = name_key(kBots[index].name);
    return contains(taken, bot_keys[index]);
  };
  enum class Pick : std::uint8_t { Own, AnyFreeName, Any };
  for (const Pick pick : {Pick::Own, Pick::AnyFreeName, Pick::Any}) {
    for (std::size_t seat = 0; seat < roster.size(); ++seat) {
      for (int place = 1; roster[seat].bot && indices[seat] < 0 && place <= kBotsALevel; ++place) {
        const int index = index_of(*roster[seat].bot, place);
        // A computer player that has been seated bears its character in its id.
        const bool is_own = roster[seat].character == place || roster[seat].id == -1 - index;
        if (!contains(indices, index) && (pick == Pick::Any || !is_a_persons(index)) &&
            (pick != Pick::Own || is_own))
          indices[seat] = index;
      }
    }
  }
  return indices;
}

}  // namespace

std::vector<Player> seated(const Roster& roster) {
  std::vector<Player> players = roster;
  const std::vector<int> indices = characters_of(roster);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    Player& player = players[seat];
    if (!player.bot) continue;
    // Only an edited save has a sixth computer player of one level.
    const int index = indices[seat] < 0 ? index_of(*player.bot, 1) : indices[seat];
    player = {.id = -1 - index,
              .name = kBots[index].name,
              .emoji = kBots[index].emoji,
              .bot = player.bot,
              .chair = player.chair};
  }
  number_namesakes(players);
  return players;
}

void fix_characters(Roster& roster) {
  const std::vector<int> indices = characters_of(roster);
  for (std::size_t seat = 0; seat < roster.size(); ++seat)
    roster[seat].character = indices[seat] < 0 ? 0 : character_at(indices[seat]);
}

std::string current_emoji(PersonId id, const std::string& stored) {
  return id < 0 && id >= -std::ssize(kBots) ? kBots[-1 - id].emoji : stored;
}

void number_namesakes(std::vector<Player>& players) {
  std::vector<Player*> order;
  std::vector<std::string> names;
  for (const bool computers : {false, true}) {
    for (int seat = 0; seat < std::ssize(players); ++seat) {
      if ((players[seat].id < 0) != computers) continue;
      order.push_back(&players[seat]);
      names.push_back(is_named(players[seat]) ? players[seat].name : default_name(seat));
    }
  }
  names = distinct_names(names);
  for (std::size_t index = 0; index < order.size(); ++index) order[index]->name = names[index];
}

std::vector<PersonId> ids_of(const std::vector<Player>& players) {
  std::vector<PersonId> ids(players.size());
  std::ranges::transform(players, ids.begin(), &Player::id);
  return ids;
}

int place_of(const std::vector<Player>& players, PersonId id) {
  const auto found = std::ranges::find(players, id, &Player::id);
  return found == players.end() ? -1 : static_cast<int>(found - players.begin());
}

int place_of_chair(const std::vector<Player>& players, ChairId chair) {
  const auto found = std::ranges::find(players, chair, &Player::chair);
  return chair == kNoChair || found == players.end() ? -1 : static_cast<int>(found - players.begin());
}

bool is_named(const Player& row) { return !clean_name(row.name).empty(); }

int dealer_of(const Roster& roster) {
  const auto chosen = std::ranges::find(roster, true, &Player::deals);
  return chosen == roster.end() ? 0 : static_cast<int>(chosen - roster.begin());
}

bool are_same_people(const Roster& some, const Roster& others) {
  return std::ranges::equal(some, others, {}, &Player::id, &Player::id);
}

int count_people(const Roster& roster) {
  return static_cast<int>(std::ranges::count_if(roster, [](const Player& player) { return !player.bot; }));
}

int first_person(const Roster& roster) {
  return static_cast<int>(std::ranges::find_if(roster, [](const Player& player) { return !player.bot; }) -
                          roster.begin());
}

std::optional<Level> strongest_bot(const Roster& roster) {
  std::optional<Level> strongest;
  for (const Player& player : roster) {
    if (player.bot && (!strongest || rung_of(*player.bot) > rung_of(*strongest))) strongest = player.bot;
  }
  return strongest;
}

std::string free_emoji(const Roster& roster) {
  for (const std::string_view emoji : kEmoji) {
    if (std::ranges::find(roster, emoji, &Player::emoji) == roster.end()) return std::string(emoji);
  }
  return std::string(kEmoji.front());
}

}  // namespace cartes
