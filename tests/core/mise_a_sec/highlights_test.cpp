#include "mise_a_sec/highlights.h"

#include <doctest/doctest.h>

#include "card_literals.h"
#include "cards/notation.h"
#include "mise_a_sec/dares.h"
#include "mise_a_sec/game.h"
#include "mise_a_sec/move_text.h"

namespace cartes::sec {
namespace {

using enum Question;

View played(const std::vector<Question>& rounds, std::string_view deck, std::string_view moves,
            int players = 2) {
  Game game;
  REQUIRE(
      start(game, {{.rounds = rounds}, std::vector<std::optional<int>>(players), 0, 1, cards(deck)}).ok());
  for (const std::string_view move : split(moves, ';')) REQUIRE(apply(game, parse_action(move).action).ok());
  return game.view;
}

Highlight highlight(const View& view) { return highlight_of(view.options, view.history); }

TEST_CASE("an answer's highlight comes from the cards that were really left") {
  CHECK(highlight(played({Color}, "5H", "guess red")) == Highlight::Hit);
  CHECK(highlight(played({Rank}, "5H", "guess 5")) == Highlight::CalledRank);
  CHECK(highlight(played({Rank}, "6H", "guess 5")) == Highlight::NearMiss);
  CHECK(highlight(played({Rank}, "7H", "guess 5")) == Highlight::Miss);
  CHECK(highlight(played({Higher}, "7H 7S", "guess higher")) == Highlight::Tie);
  CHECK(highlight(played({Higher}, "7H 6S", "guess higher")) == Highlight::NearMiss);
  CHECK(highlight(played({Higher}, "QH KS", "guess higher")) == Highlight::LongShot);
  CHECK(highlight(played({Higher}, "3H AS", "guess higher")) == Highlight::Upset);
  CHECK(highlight(played({Color, Higher, Suit}, "5H 9S 2C", "guess red;keep;guess higher;keep;guess C")) ==
        Highlight::Streak);
  CHECK(highlight(played({Color}, "2S 3S 4S 5S", "guess red;guess red;guess red;guess red", 5)) ==
        Highlight::LosingStreak);
  CHECK(played({Higher}, "QH KS", "guess higher").history.front() == PastAnswer{1, 0, Verdict::Right, 4, 51});
}

TEST_CASE("awards go to luck against the odds, the boldest double and the longest streak") {
  const View view =
      played({Color, Rank}, "5H 2S 9D 8H 3C", "guess red;keep;guess red;guess 9;double red;guess K", 3);
  using enum Award::Kind;
  CHECK(awards(view) == std::vector<Award>{{Luckiest, 1, 2, 6}, {Boldest, 1, 8, 1}, {Streak, 1, 2}});
  CHECK(awards(played({Rank}, "5H", "guess 5;keep;redo")).empty());
}

TEST_CASE("a double after a likely answer is not bold, and equals share an award") {
  using enum Award::Kind;
  CHECK(awards(played({Higher}, "2S 9H 5H", "guess higher;double red")).empty());
  CHECK(awards(played({Rank}, "5H 3D 9D 4D", "guess 5;double red;guess 9;double black", 3)) ==
        std::vector<Award>{{Luckiest, 1, 1, 1}, {Luckiest, 2, 1, 1}, {Boldest, 1, 8, 1}, {Boldest, 2, 8, 0}});
}

TEST_CASE("a group's dares are tidied and bounded, and one always stays on") {
  Dares dares;
  CHECK(add_dare(dares, "  Chante <b>%s</b>   debout "));
  CHECK(dares.own.front() == "Chante <b>%s</b> debout");
  CHECK_FALSE(add_dare(dares, " \u200B "));
  CHECK_FALSE(add_dare(dares, std::string(kMaxDareLength + 1, 'a')));
  CHECK_FALSE(add_dare(dares, "chante <b>%s</b>  DEBOUT"));
  while (add_dare(dares, "Saute " + std::to_string(dares.own.size()) + " fois")) {
  }
  CHECK(dares.own.size() == kMaxOwnDares);
  for (int dare = 0; dare < count_of(dares); ++dare) toggle_dare(dares, dare);
  CHECK(remove_dare(dares, kDareCount));
  CHECK(enabled_dares(dares) == std::vector{count_of(dares) - 1});
  CHECK_FALSE(remove_dare(dares, count_of(dares) - 1));

  Game game;
  start(game, {{.rounds = {Color}, .sober = true, .dares = dares}, {{}, {}}, 0, 1, cards("5S")});
  apply(game, Action::guess(Choice::Red));
  CHECK(game.view.seats[1].dare == count_of(dares) - 1);
}

TEST_CASE("a dare has a timer if it states a duration") {
  CHECK(seconds_in("Chante 30 Secondes") == 30);
  CHECK(seconds_in("Imite ton voisin de gauche pendant 45 secondes") == 45);
  CHECK(seconds_in("Fais 3 tours en 2min.") == 120);
  CHECK(seconds_in("Tiens 15\u00A0s") == 15);
  for (const char* words :
       {"1,5 minute", "1.5 minutes", "Danse 1 min 30", "1min30s", "1 minute et 30 secondes"}) {
    CAPTURE(std::string(words));
    CHECK(seconds_in(words) == 90);
  }
  CHECK(seconds_in("En 1 minute, 10 pompes") == 60);
  for (const char* words : {"Fais 10 sauts", "Compte jusqu’à 20", "99999999999 s", "90 minutes"})
    CHECK(seconds_in(words) == 0);
}

TEST_CASE("a preset changes neither the limit nor the alcohol") {
  for (const Preset preset : kPresets) {
    const Options options = with({.progressive = true, .limit = 5, .sober = true}, preset);
    CHECK((options.sober && options.limit == 5 && !options.progressive));
  }
  CHECK(with({}, Preset::Classic) == Options());
}

}  // namespace
}  // namespace cartes::sec
