#include "mise_a_sec/highlights.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "card_literals.h"
#include "cards/notation.h"
#include "mise_a_sec/dares.h"
#include "mise_a_sec/forecast.h"
#include "mise_a_sec/game.h"
#include "mise_a_sec/moments.h"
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
  const PastAnswer past = played({Higher}, "QH KS", "guess higher").history.front();
  CHECK((past.winning == 4 && past.left == 51));
}

std::vector<Moment::Kind> kinds_of(const std::vector<Moment>& moments) {
  std::vector<Moment::Kind> kinds;
  kinds.reserve(moments.size());
  for (const Moment& moment : moments) kinds.push_back(moment.kind);
  return kinds;
}

TEST_CASE("the best moments are the rarest, of different kinds, in the order of play and with their cards") {
  using enum Moment::Kind;
  const std::vector<Moment> moments =
      best_moments(played({Color, Higher, Rank}, "5H 2S 5S AD 9D 8H 3C 4C",
                          "guess red;keep;guess red;guess higher;guess higher;guess 9;keep;guess K", 3));
  CHECK(kinds_of(moments) == std::vector{Tie, Upset, CalledRank, Unlucky});
  CHECK(moments[0].cards == cards("5H 5S"));
  CHECK(moments[1].cards == cards("2S AD"));
  CHECK((moments[2].seat == 1 && moments[2].cards == cards("9D")));
  CHECK((moments[3].seat == 2 && moments[3].count == 0 && moments[3].total == 3));
  CHECK(moments[3].cards == cards("2S AD 8H"));

  CHECK(best_moments(played({Color}, "5H 9S", "guess red;double red")).front().cards == cards("5H 9S"));
  CHECK(best_moments(played({Rank}, "5H", "guess 5;keep;redo")).empty());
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
  for (int dare = 0; dare < kFirstAddedDare; ++dare) toggle_dare(dares, dare);
  CHECK(remove_dare(dares, kFirstOwnDare));
  const int last = kFirstAddedDare - 2;
  CHECK(enabled_dares(dares) == std::vector{last});
  CHECK_FALSE(remove_dare(dares, last));

  Game game;
  start(game, {{.rounds = {Color}, .sober = true, .dares = dares}, {{}, {}}, 0, 1, cards("5S")});
  apply(game, Action::guess(Choice::Red));
  CHECK(game.view.seats[1].dare == last);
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

TEST_CASE("a preset neither raises the limit nor changes the alcohol") {
  for (const Preset preset : kPresets) {
    const Options options = with({.progressive = true, .limit = 5, .sober = true}, preset);
    CHECK((options.sober && options.limit == 5 && !options.progressive));
  }
  CHECK(with({}, Preset::Classic) == Options());
}

TEST_CASE("« La totale » has four rounds, both finales and a rotating dealer, and with alcohol a limit") {
  const Options full = with({}, Preset::Full);
  CHECK(full == Options{.rounds = {Color, Higher, Between, Suit},
                        .rotating_dealer = true,
                        .limit = 20,
                        .finale = Finale::Both});
  CHECK(with({.limit = 10}, Preset::Full).limit == 10);
  CHECK(with({.sober = true}, Preset::Full).limit == kNoLimit);
  CHECK(with_alcohol(with({.sober = true}, Preset::Full), true) == full);
  CHECK(with_alcohol({.sober = true}, true) == Options());
  CHECK(with(full, Preset::Classic) == Options{.limit = 20});
}

TEST_CASE("a fixed dealer's forecast is what games played by the odds give") {
  CHECK(expected_for_dealer({.rounds = {Color, Suit}, .progressive = true}, 9) == doctest::Approx(8));
  constexpr int kGames = 150;
  for (const bool doubles : {false, true}) {
    int drunk = 0;
    for (std::uint64_t seed = 0; seed < kGames; ++seed) {
      Game game;
      start(game, {{}, std::vector<std::optional<int>>(6), 0, seed});
      while (game.view.phase != Phase::Over) {
        // The players do not count cards.
        View fresh = game.view;
        fresh.out = references(fresh);
        const Choice choice = std::ranges::max(odds(fresh), {}, &Odds::winning).choice;
        apply(game, fresh.phase == Phase::Guess ? Action::guess(choice)
                    : doubles                   ? Action::double_on(choice)
                                                : Action::keep());
      }
      drunk += game.view.seats[0].score;
    }
    CHECK(expected_for_dealer({}, 6) == doctest::Approx(static_cast<double>(drunk) / kGames).epsilon(0.06));
  }
}

}  // namespace
}  // namespace cartes::sec
