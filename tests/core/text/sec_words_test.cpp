#include "games/mise_a_sec/text/words.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <set>

#include "card_literals.h"
#include "mise_a_sec/dares.h"
#include "tables.h"

namespace cartes::text {
namespace {

bool speaks_of_drinking(const Text& text) {
  constexpr std::array kWords{"boit",      "boire", "bois ",  " bu ", "gorgée",
                              "pause eau", "verre", "alcool", "💧"};
  return std::ranges::any_of(kWords, [&](const char* word) { return text.find(word) != Text::npos; });
}

sec::Action any_move(const sec::View& view, Random& random) {
  if (view.phase == sec::Phase::Give) return sec::Action::give(candidates(view).front());
  const sec::Choice choice = odds(view).front().choice;
  if (view.phase == sec::Phase::Guess) return sec::Action::guess(choice);
  return random.below(2) == 0 ? sec::Action::keep() : sec::Action::double_on(choice);
}

// The rules, and all that a game says, with a limit and someone who does not drink.
std::vector<Text> everything_said(bool sober, bool carte_blanche, std::uint64_t seed) {
  LocalTable table = sec_table();
  set_options(table, {.rotating_dealer = true, .progressive = true, .limit = 5, .sober = sober});
  if (carte_blanche) unlock_carte_blanche(table);
  REQUIRE(
      table.deal_to_guests({{.name = "Zoé"}, {.name = "Hugo", .abstains = true}, {.name = "Inès"}}, {seed})
          .ok());
  const std::vector<Player> players = table.players();
  std::vector<Text> said{options_summary(sec_options(table))};
  for (const Topic& topic : sec_rules(sober)) said.push_back(topic.title + " " + topic.body);
  for (Random random{seed}; table.is_unfinished();) {
    REQUIRE(play(table, any_move(sec_view(table), random)).ok());
    const sec::View& view = sec_view(table);
    said.push_back(verdict_words(view.last.value()) + " " + consequence(view, players));
    if (view.phase == sec::Phase::Double) said.push_back(double_terms(view, players));
  }
  return said;
}

TEST_CASE("an alcohol-free game never speaks of drinking") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    for (const Text& text : everything_said(true, seed % 2 == 0, seed))
      CHECK_MESSAGE(!speaks_of_drinking(text), text);
  }
  CHECK(std::ranges::any_of(everything_said(false, false, 1), speaks_of_drinking));
}

TEST_CASE("the forty dares differ, and none speaks of drinking") {
  std::set<Text> dares;
  for (int number = 0; number < sec::kDareLimit; ++number) {
    if (is_dare(sec::Dares(), number)) dares.insert(dare(number));
  }
  CHECK(dares.size() == 40);
  CHECK(std::ranges::none_of(dares, speaks_of_drinking));
}

TEST_CASE("a result names who drinks, and a tie is told from a miss") {
  const auto result_of = [](std::string_view deck) {
    LocalTable table = sec_table();
    set_options(table, {.rounds = {sec::Question::Higher}, .double_or_nothing = false});
    table.deal_to_guests({{.name = "Zoé"}, {.name = "Hugo"}}, {1}, sec::script_of(cards(deck)));
    play(table, sec::Action::guess(sec::Choice::Higher));
    return std::pair(verdict_words(sec_view(table).last.value()),
                     consequence(sec_view(table), table.players()));
  };
  CHECK(result_of("5H 9C").first.starts_with("Bien vu"));
  CHECK(result_of("5H 9C").second.ends_with("Zoé boit 1\u00A0gorgée"));
  CHECK(result_of("5H 2C").first.starts_with("Raté"));
  CHECK(result_of("5H 2C").second.ends_with("Hugo boit 1\u00A0gorgée"));
  CHECK(result_of("5H 5C").first.starts_with("Égalité"));
}

// Hugo has just guessed right for 3 sips, with Zoé dealing.
sec::View at_the_double(std::optional<int> zoe, std::optional<int> hugo, std::optional<int> ines) {
  return {.options = {.progressive = true},
          .seats = {{.allowance = zoe}, {.allowance = hugo}, {.allowance = ines}},
          .phase = sec::Phase::Double,
          .round = 2,
          .player = 1,
          .last = sec::Answer{}};
}

TEST_CASE("the double offers only what would really be drunk") {
  const std::vector<Player> players{{.name = "Zoé"}, {.name = "Hugo"}, {.name = "Inès"}};
  const auto said = [&](const sec::View& view) {
    Text text = consequence(view, players) + "|" + double_terms(view, players);
    for (auto at = text.find("\u00A0"); at != Text::npos; at = text.find("\u00A0")) text.replace(at, 2, " ");
    return text;
  };
  CHECK(said(at_the_double({}, {}, {})) ==
        " Zoé boit 3 gorgées… ou 6 ?|Gagné : 6 gorgées pour Zoé.\nPerdu : 3 gorgées pour toi.");
  CHECK(said(at_the_double(5, 1, {})) ==
        " Zoé boit 3 gorgées… ou 5 ?|Gagné : 5 gorgées pour Zoé.\nPerdu : 1 gorgée pour toi.");
  CHECK(said(at_the_double(2, 0, {})) ==
        " Zoé boit 2 gorgées, et pas plus : c’est la limite.|Gagné : 2 gorgées pour Zoé.\nPerdu : tu ne bois "
        "pas.");
  CHECK(said(at_the_double(0, {}, {})).ends_with("|Gagné : Zoé ne boit pas.\nPerdu : 3 gorgées pour toi."));

  sec::View blanche = at_the_double(2, {}, 4);
  blanche.options.carte_blanche = true;
  CHECK(said(blanche).starts_with("Tu donnes jusqu’à 3 gorgées… ou jusqu’à 4 ?"));
  blanche.seats[0].allowance = blanche.seats[2].allowance = 0;
  CHECK(said(blanche).find("|Gagné : personne ne boit.") != Text::npos);
}

}  // namespace
}  // namespace cartes::text
