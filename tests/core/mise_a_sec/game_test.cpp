#include "mise_a_sec/game.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "card_literals.h"
#include "mise_a_sec/invariants.h"

// What the console cannot show: events and the last answer. The rules themselves are in tests/cases.
namespace cartes::sec {
namespace {

using Allowances = std::vector<std::optional<int>>;

std::string history(const Outcome& outcome) {
  constexpr std::array kKinds{"round", "turn",  "reference", "reveal", "double",
                              "drank", "break", "deck",      "over"};
  constexpr std::array kVerdicts{" right", " wrong", " tie"};
  std::string text;
  for (const Event& event : outcome.events) {
    using enum Event::Kind;
    text += (text.empty() ? "" : ", ") + std::string(kKinds[static_cast<int>(event.kind)]);
    if (event.seat != kNobody) text += " " + std::to_string(event.seat);
    if (event.kind >= ReferenceDrawn && event.kind <= DoubleRevealed)
      text += " " + cartes::to_text(event.card);
    if (event.kind == Revealed || event.kind == DoubleRevealed)
      text += kVerdicts[static_cast<int>(event.verdict)];
    if (event.kind == Drank) text += " " + std::to_string(event.amount) + "+" + std::to_string(event.spared);
  }
  return text;
}

TEST_CASE("events tell a turn from its references to the next hand-over") {
  Game game;
  const Setup setup{{.rounds = {Question::Between}}, Allowances(3), 2, 1, cards("4C JD JH 2S 9S 5D 3C")};
  CHECK(history(start(game, setup)) == "round 2, turn 0, reference 0 4C, reference 0 JD");
  CHECK(history(apply(game, Action::guess(Choice::Inside))) ==
        "reveal 0 JH tie, drank 0 1+0, turn 1, reference 1 2S, reference 1 9S");
  CHECK(game.view.last ==
        Answer{0, 0, 2, cards("4C JD"), {Choice::Inside, card("JH"), Verdict::Tie}, {}, Drink{0, 1}});
  CHECK(history(apply(game, Action::guess(Choice::Inside))) == "reveal 1 5D right");
  CHECK(!game.view.last->drink);
  CHECK(history(apply(game, Action::double_on(Choice::Black))) == "double 1 3C right, drank 2 2+0, over");
}

TEST_CASE("the limit's cut and the water break are announced once") {
  Game game;
  start(game, {{.rounds = {Question::Color}}, {1, {}, {}}, 0, 1, cards("2H 3H 4H")});
  apply(game, Action::guess(Choice::Red));
  CHECK(history(apply(game, Action::double_on(Choice::Red))) ==
        "double 1 3H right, drank 0 1+1, break 0, turn 2");
  apply(game, Action::guess(Choice::Red));
  CHECK(history(apply(game, Action::keep())) == "drank 0 0+1, over");
}

TEST_CASE("as the last card leaves, a whole new deck is shuffled") {
  Game game;
  Cards deck = full_deck();
  start(game, {{.rounds = {Question::Color}}, Allowances(2), 0, 1, deck});
  game.view.out.assign(deck.begin(), deck.end() - 1);
  game.deck = cards("KC");
  CHECK(odds(game.view)[1].winning == 1);
  CHECK(history(apply(game, Action::guess(Choice::Black))) == "reveal 1 KC right, deck");
  CHECK(cards_left(game.view) == 52);
  CHECK(odds(game.view)[1].winning == 26);
  CHECK(game.view.seats[1].cards == cards("KC"));
  CHECK(is_valid(game));
}

TEST_CASE("players tied for the most points get different dares, and all ten come up") {
  std::array<int, kDaresInAMood> seen{};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game;
    start(game, {{.rounds = {Question::Color}, .sober = true},
                 Allowances(8),
                 0,
                 seed,
                 cards("2S 3S 4S 5S 6S 7S 8S")});
    while (game.view.phase != Phase::Over) apply(game, Action::guess(Choice::Red));
    CHECK(!game.view.seats[0].dare);
    std::array<int, kDaresInAMood> given{};
    for (int seat = 1; seat < 8; ++seat) {
      const int dare = game.view.seats[seat].dare.value();
      CHECK(++given.at(dare) == 1);
      ++seen.at(dare);
    }
  }
  CHECK(std::ranges::count(seen, 0) == 0);
}

TEST_CASE("rounds are removed, put back and moved, and one always stays") {
  using enum Question;
  Options options;
  for (const Question question : {Color, Higher, Between, Rank}) CHECK(toggle_round(options, question));
  CHECK(!toggle_round(options, Suit));
  toggle_round(options, Rank);
  toggle_round(options, Color);
  CHECK(options.rounds == std::vector{Color, Suit, Rank});
  CHECK(move_round(options, 2, 0));
  CHECK(!move_round(options, 0, 3));
  CHECK(options.rounds == std::vector{Rank, Color, Suit});
}

}  // namespace
}  // namespace cartes::sec
