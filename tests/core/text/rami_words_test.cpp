#include "games/rami/text/words.h"
#include "rami/advice/advice.h"

#include <doctest/doctest.h>

#include <set>

#include "card_literals.h"
#include "games/rami/text/tutorial.h"
#include "rami/assist/guidance.h"
#include "rami/positions.h"
#include "rami/puzzles/puzzles.h"
#include "rami/rules/meld.h"
#include "rami/rules/setup.h"
#include "rami/sample_size.h"

namespace cartes::text {
namespace {

rami::Action move(std::string_view text) { return rami::parse_action(text).value(); }

Text words_for(rami::Reason reason, const rami::Actions& moves, std::string_view picked) {
  const rami::Explanation why{reason, card("6H"), card("KC"), cards("7H 8H 9H"), cards("6H 7H 8H"), 3, 0};
  return advice_words({why, moves, cards(picked)}, {{.name = "Gaston"}});
}

TEST_CASE("every refusal has a sentence of its own") {
  std::set<Text> sentences;
  for (int index = 0; index < rami::kRefusalCount; ++index) {
    const Text words = refusal_words(static_cast<rami::Refusal>(index));
    CAPTURE(index);
    CHECK(words.ends_with('.'));
    CHECK(sentences.insert(words).second);
  }
}

TEST_CASE("help and refusals state the rules in force") {
  const rami::Rules rules = rami::rules_of(rami::Preset::SeventyOne);
  Text help;
  for (const Topic& topic : rami_rules(rules)) help += topic.body;
  for (const char* figure : {"14\u00a0cartes", "71", "4\u00a0jokers", "marque 100", "700"})
    CHECK(help.find(figure) != Text::npos);
  CHECK(help.find("Rami sec") == Text::npos);
  CHECK(refusal_words(rami::Refusal::NotOpened, rules).find("71") != Text::npos);
}

TEST_CASE("the gauge says how far the opening is, from the groups or from what is laid") {
  const auto gauge = [](const std::string& setup, bool counts_groups = true) {
    const rami::View view = view_of(rami::game_from(setup), 0);
    const std::vector<rami::Group> groups = groups_in_order(view);
    Text words = opening_gauge_words(view, counts_groups ? &groups : nullptr);
    for (std::size_t at; (at = words.find("\u00A0")) != Text::npos;) words.replace(at, 2, " ");
    return words;
  };
  CHECK(gauge("rules=51 hands=KS,KH,KD,4C,JK,6C,9D/2S") ==
        "Ouverture : 45 sur 51, il manque la tierce franche");
  CHECK(gauge("rules=51 hands=2H,3H,4H,9D/2S") == "Ouverture : 9 sur 51");
  CHECK(gauge("rules=51 hands=KS,KH,KD,6C,7C,8C,9D/2S") == "51 points : vous avez de quoi ouvrir !");
  CHECK(gauge("rules=51 hands=KS,KH,KD,6C,7C,8C,9D/2S", false) ==
        "Pour ouvrir : 51 points, avec une tierce franche");
  CHECK(gauge("hands=2H,3H,4H,9D/2S").empty());
}

TEST_CASE("each lesson can be played through, under its own rules") {
  for (const rami::Lesson lesson : rami::kLessons) {
    const Chapter chapter = lesson_chapter(lesson);
    rami::Game game = rami::set_up(setup_for(chapter)).value();
    CHECK(lesson_due(view_of(game, 0), {}) == lesson);
    CHECK_FALSE(lesson_due(view_of(game, 0), {std::string(name_of(lesson))}));
    CHECK_FALSE(lesson_due(view_of(game, 1), {}));
    for (const Exercise& exercise : chapter.exercises) REQUIRE(apply(game, move_of(exercise)).ok());
    CHECK(game.seats[0].opened);
    CHECK_FALSE(check_obligations(position_of(game)));
  }
}

TEST_CASE("every reason for advice has a sentence of its own") {
  std::set<Text> sentences;
  for (int index = 0; index <= static_cast<int>(rami::Reason::KeepOuts); ++index) {
    const Text words = words_for(static_cast<rami::Reason>(index), {move("discard QS")}, "7H");
    CAPTURE(index);
    CHECK_FALSE(words.empty());
    CHECK(sentences.insert(words).second);
  }
}

TEST_CASE("advice names the cards that the screen picks, and the meld as it stands") {
  const auto words = [](std::string_view first, std::string_view picked, rami::Reason reason) {
    return words_for(reason, {move(first), move("discard QS")}, picked);
  };
  using enum rami::Reason;
  for (const rami::Reason reason : {GoOut, LayMelds, LayBeforeTheEnd, RecoverJoker, ReplayJoker}) {
    CHECK(words("meld 9S 9D JK", "9S 9D JK", reason)
              .starts_with("Posez le 9 de pique, le 9 de carreau et le joker"));
    CHECK(words("extend 0 5C 6C 7C 8C", "8C", reason)
              .starts_with("Ajoutez le 8 de trèfle à la suite à trèfle"));
    CHECK(words("extend 0 JK 9S 9D 9C", "9C", reason).starts_with("Ajoutez le 9 de trèfle au brelan de 9"));
    CHECK(words("swap 0 KD", "KD", reason).starts_with("Reprenez le joker avec le roi de carreau"));
  }
}

TEST_CASE("a puzzle's step gives a run's ends when the table has two of its suit") {
  const auto words = [](std::string_view other) {
    return step_words(move("extend 1 9C TC JC QC"), cards("QC"), {cards(other), cards("9C TC JC")});
  };
  CHECK(words("2C 3C 4C") == "Ajoutez la dame de trèfle à la suite à trèfle, du 9 au valet.");
  CHECK(words("2H 3H 4H") == "Ajoutez la dame de trèfle à la suite à trèfle.");
}

TEST_CASE("a first hint tells the kind of move, whatever its cards") {
  std::set<Text> sentences;
  for (const auto* text : {"meld 5H 6H 7H", "meld 9S 9D 9C", "extend 0 5C 6C 7C 8C", "swap 0 KD"})
    CHECK(sentences.insert(nudge_words(move(text))).second);
  for (const auto* text : {"meld JS QS JK", "meld 2S 2D 2C 2H", "extend 1 9S 9D 9C 9H", "swap 2 4S"})
    CHECK(sentences.contains(nudge_words(move(text))));
}

TEST_CASE("every grade of puzzle has a title of its own") {
  std::set<Text> titles;
  for (const rami::Difficulty& difficulty : rami::kDifficulties)
    CHECK(titles.insert(puzzle_difficulty(difficulty.swaps, difficulty.extensions, difficulty.melds)).second);
}

// Follows Marlène as the table does: her cards are picked, then the main button is pressed.
void follow(const rami::View& view, const rami::Advice& advice) {
  using enum rami::ActionKind;
  const rami::Action& first = advice.moves.front();
  const Text words = advice_words(advice, seated(Roster(view.seats.size())));
  INFO(words, " / ", to_text(first));
  if (view.phase == rami::Phase::Draw) return;
  const int count = static_cast<int>(advice.picked.size());
  REQUIRE(words.find(count > 3 ? card_count(count) : the_cards(advice.picked)) != Text::npos);
  REQUIRE(words.find("carré") == Text::npos);
  const rami::Choices ways =
      count == 0 ? rami::Choices{} : without_dead_ends(view, rami::ways_to_lay(view, advice.picked));
  const bool lays = first.kind == Meld || first.kind == Extend || first.kind == Swap;
  REQUIRE(main_move(view, advice.picked, ways, first) == main_move_for(first));
  if (lays) REQUIRE(narrow_to_hint(view, ways, first).actions == rami::Actions{first});
  if (first.kind == Discard) REQUIRE(!needs_confirmation(view, first, first));
}

TEST_CASE("over many rounds, advice names what it picks and is never challenged") {
  int owing = 0;
  int layable_discards = 0;
  for (int seed = 1; seed <= rami::sample_size("RAMI_ADVISED_ROUNDS", 24); ++seed) {
    CAPTURE(seed);
    for (rami::Game game = rami::deal(2 + seed % 3, 0, seed, rami::rules_of(rami::kPresets[seed % 5]));
         game.phase != rami::Phase::Over;) {
      const rami::View view = view_of(game, game.player);
      rami::Adviser adviser(view, game.turn, seed <= 2 ? Level::Expert : Level::Easy);
      while (!adviser.think()) {
      }
      const rami::Advice advice = adviser.advice();
      const rami::Action& first = advice.moves.front();
      follow(view, advice);
      owing += view.jokers_owed;
      layable_discards +=
          first.kind == rami::ActionKind::Discard && needs_confirmation(view, first, {}) ? 1 : 0;
      REQUIRE(apply(game, first).ok());
    }
  }
  CHECK(owing > 0);
  CHECK(layable_discards > 0);
}

TEST_CASE("points that could have been saved are told as hindsight, since the advice may have been to hold") {
  rami::MissedTurn missed_turn;
  missed_turn.played.points_left = 74;
  missed_turn.better.points = 38;
  missed_turn.better.moves = {move("meld 5H 6H 7H"), move("discard 2C")};
  CHECK(missed_turn_words(missed_turn)
            .starts_with("Avec le recul, à votre dernier tour, vous pouviez ne garder que 38"));
}

TEST_CASE("a lesson spells out a short turn, and sums up a long one") {
  rami::MissedTurn missed_turn;
  missed_turn.better.moves = {move("meld 5H 6H 7H"), move("meld 9S 9D 9C"), move("discard 2C")};
  CHECK(missed_turn_words(missed_turn).starts_with("Au tour 1, vous pouviez gagner"));
  CHECK(missed_turn_words(missed_turn, "Zoé").starts_with("Zoé, au tour 1, vous pouviez gagner"));
  CHECK(missed_turn_words(missed_turn)
            .ends_with("poser une suite à cœur, poser un brelan de 9 et jeter le 2 de trèfle."));
  missed_turn.better.moves = {
      move("meld 5H 6H 7H"),        move("swap 0 KD"), move("swap 1 4S"), move("extend 2 5C 6C 7C 8C"),
      move("extend 3 JK 6S 7S 8S"), move("discard 2C")};
  CHECK(missed_turn_words(missed_turn)
            .ends_with("poser une suite à cœur, reprendre 2\u00A0jokers, compléter la table 2 fois et jeter "
                       "le 2 de trèfle."));
}

TEST_CASE("a meld is named by its kind and its ends") {
  CHECK(meld_name(cards("AH 2H 3H")) == "suite à cœur, de l’as au 3");
  CHECK(meld_name(cards("QS KS JK")) == "suite à pique, de la dame à l’as");
  CHECK(meld_name(cards("JK JD QD")) == "suite à carreau, du 10 à la dame");
  CHECK(meld_name(cards("AS AH AD")) == "brelan d’as");
  CHECK(meld_name(cards("9S 9H JK")) == "brelan de 9");
  CHECK(meld_name(cards("KS KH KD KC")) == "carré de rois");
}

TEST_CASE("a joker is read as its card when only one card fits") {
  CHECK(meld_in_full(cards("5H JK 7H")).ends_with("5 de cœur, joker pour le 6 de cœur, 7 de cœur"));
  CHECK(meld_in_full(cards("9S 9H JK")).ends_with("9 de pique, 9 de cœur, joker"));
}

TEST_CASE("the log tells a turn a sentence, newest first, and never names a drawn card") {
  rami::Game game =
      rami::set_up({.hands = {cards("5H 6H 7H 2C 9D"), cards("4S 8D")}, .stock = cards("QS")}).value();
  for (const auto* text : {"draw", "meld 5H 6H 7H", "discard 2C", "take", "discard 8D"})
    REQUIRE(apply(game, move(text)).ok());
  const std::vector<Player> players{{.name = "Zoé"}, {.name = "Hugo"}};
  CHECK(turn_log(game.history, players, 5) ==
        std::vector<Text>{"Hugo prend le 2 de trèfle et jette le 8 de carreau.",
                          "Zoé pioche, pose une suite à cœur et jette le 2 de trèfle."});
  CHECK(turn_log(game.history, players, 1).size() == 1);
}

TEST_CASE("the log tells repeated lay-offs and swaps once") {
  using enum rami::EventKind;
  std::vector<rami::Event> history;
  for (const rami::EventKind kind : {Swapped, Extended, Swapped, Extended, Extended}) {
    history.push_back({.kind = kind, .cards = {Card(4, Suit::Clubs)}});
  }
  CHECK(turn_log(history, {{.name = "Zoé"}}, 1).front() ==
        "Zoé reprend 2\u00A0jokers et ajoute 3\u00A0cartes.");
}

TEST_CASE("every move of Marlène's course is legal, and the last one wins") {
  rami::Game game;
  for (const Chapter& chapter : tutorial_chapters()) {
    CAPTURE(chapter.title);
    game = rami::set_up(setup_for(chapter)).value();
    CHECK(is_valid(game));
    for (const Exercise& exercise : chapter.exercises) {
      CHECK(answers(exercise, move_of(exercise)));
      REQUIRE(apply(game, move_of(exercise)).ok());
    }
  }
  CHECK(winners(game) == std::vector{0});
}

TEST_CASE("an exercise takes its own cards in any order, and no others") {
  const Exercise exercise{.move = "meld 9S 9D 9C"};
  CHECK(answers(exercise, move("meld 9C 9S 9D")));
  CHECK_FALSE(answers(exercise, move("meld 9S 9D 9H")));
  CHECK_FALSE(answers({.move = "swap 2 QS"}, move("swap 1 QS")));
  CHECK_FALSE(answers({.move = "draw"}, move("take")));
}

TEST_CASE("the melds pictured in the rules are valid") {
  int pictured = 0;
  for (const Topic& topic : rami_rules({})) {
    if (topic.examples.empty()) continue;
    for (const std::string_view example : split(topic.examples, '/')) {
      CAPTURE(example);
      CHECK_FALSE(rami::check_meld(cards(example)).has_value());
      ++pictured;
    }
  }
  CHECK(pictured > 0);
}

}  // namespace
}  // namespace cartes::text
