#include "rami/assist/choices.h"
#include "rami/solver/solver.h"
#include "random_play.h"
#include "sample_size.h"
#include "script.h"

namespace cartes::rami {
namespace {

Card any_of(const Cards& cards, Random& random) { return cards[random.below(cards.size())]; }

struct RandomRami {
  std::array<long long, static_cast<int>(EventKind::RoundEnded) + 1> events{};
  int laziness = 0;  // in tenths: a lazy round lasts until the stock runs out, or to the turn limit

  static bool is_over(const Game& game) { return game.phase == Phase::Over; }

  Result apply(Game& game, const Action& action) {
    Result result = rami::apply(game, action);
    for (const Event& event : result.events) ++events[static_cast<int>(event.kind)];
    return result;
  }

  static Action any_action(const Game& game, Random& random) {
    constexpr int kKindsButTimeout = static_cast<int>(ActionKind::Timeout);
    const Cards& hand = game.seats[game.player].hand;
    Action action{static_cast<ActionKind>(random.below(kKindsButTimeout))};
    action.meld = random.below(game.table.size() + 2) - 1;
    if (action.kind == ActionKind::Extend && action.meld >= 0 && action.meld < std::ssize(game.table)) {
      action.cards = game.table[action.meld];
    }
    for (int left = random.below(4); left > 0; --left) {
      action.cards.insert(action.cards.begin() + random.below(action.cards.size() + 1), any_of(hand, random));
    }
    return action;
  }

  // Random moves would hardly ever make a meld, so some moves come from the solver.
  Action legal_action(const Game& game, Random& random) const {
    if (random.below(20) == 0) return {ActionKind::Timeout};
    if (game.phase == Phase::Draw) {
      return {random.below(4) == 0 && !game.discard.empty() ? ActionKind::Take : ActionKind::Draw};
    }
    const View view = own_view(game);
    Action discard{ActionKind::Discard, {any_of(view.hand, random)}};
    if (random.below(10) < laziness && !rami::check(view, discard)) return discard;
    const Actions ways = ways_to_lay(view, discard.cards).actions;
    return ways.empty() ? best_turn(view).moves.front() : ways[random.below(ways.size())];
  }

  static View own_view(const Game& game) {
    View view{position_of(game)};
    view.seat = view.player;
    view.phase = game.phase;
    view.undo = game.undo;
    return view;
  }

  static void check(const Game& game) {
    std::array<int, kDeckSize + 1> copies{};
    const auto tally = [&](const Cards& cards) {
      for (const Card card : cards) ++copies.at(card.index());
    };
    tally(game.stock);
    tally(game.discard);
    for (const Seat& seat : game.seats) tally(seat.hand);
    for (const Cards& meld : game.table) {
      tally(meld);
      if (check_meld(meld)) FAIL("an invalid meld: ", text(meld));
    }
    if (std::ranges::count(copies, 2) != 52 || copies.back() != 6) FAIL("the 110 cards are not all there");
    if (!is_valid(game)) FAIL("the game is inconsistent");
    if (game.phase == Phase::Play && !can_end_turn(game)) FAIL("a dead end: ", to_text(position_of(game)));
  }

  // Whether the player can end the turn without a time-out: by a discard or a pass, after undoing if needed.
  static bool can_end_turn(const Game& game) {
    const Position position = game.jokers_owed > 0 ? game.undo.at(0) : position_of(game);
    return !check_play(position, {ActionKind::Pass}) || std::ranges::any_of(position.hand, [&](Card card) {
      return !check_play(position, {ActionKind::Discard, {card}});
    });
  }
};

TEST_CASE("Random Rami keeps 110 cards, valid melds and a way to end each turn") {
  RandomRami rules;
  for (int seed = sample_size("RAMI_ROUNDS", 150); seed > 0; --seed) {
    Game game = deal(kMinPlayers + seed % 5, seed % kMinPlayers, seed);
    rules.laziness = seed % 11;
    play_at_random(game, rules, seed, 10'000);
    REQUIRE_FALSE(winners(game).empty());
  }
  for (const long long count : rules.events) CHECK(count > 0);
}

TEST_CASE("A position that no round can reach is refused") {
  CHECK(set_up(setup_from("hands=5H,5H/9S")));
  for (const char* setup :
       {"hands=5H", "hands=2H/3H/4H/5H/6H/7H/8H", "hands=5H/", "hands=/5H", "hands=5H,5H/5H",
        "hands=5H/5H stock=5H", "hands=JK,JK,JK,JK/JK,JK,JK", "hands=5H/9S table=2C,3C,5C",
        "hands=5H/9S table=/", "hands=5H/9S opened=1", "hands=5H/9S player=2", "hands=5H/9S player=-1",
        "hands=5H/9S turn=120", "hands=5H/9S turn=-1"}) {
    CAPTURE(setup);
    CHECK_FALSE(set_up(setup_from(setup)));
  }
}

TEST_CASE("A damaged round is inconsistent") {
  const Game is_valid_here = after("hands=2C,3C/6H,9S,9D,9C,KD table=5H,JK,7H stock=4D,4S",
                                   "draw; discard 2C; draw; meld 9S 9D 9C; swap 0 6H");
  const std::initializer_list<void (*)(Game&)> damages{
      [](Game& game) { game.stock.pop_back(); },
      [](Game& game) { game.stock[0] = Card::from_index(200); },
      [](Game& game) { std::swap(game.table[0][0], game.table[0][1]); },
      [](Game& game) { game.phase = Phase::Draw; },
      [](Game& game) { game.phase = Phase::Over; },
      [](Game& game) { game.jokers_owed = 2; },
      [](Game& game) { game.clock_ms = -1; },
      [](Game& game) { game.drawn = Card::from_index(53); },
      [](Game& game) { game.undo.clear(); },
      [](Game& game) { game.undo[0].hand.pop_back(); },
      [](Game& game) { std::swap(game.undo[0], game.undo[1]); },
      [](Game& game) { game.history[0].seat = 2; },
      [](Game& game) { game.history[0].cards = cards("4D"); },
      [](Game& game) { game.history.resize(kHistoryLimit + 1); },
      [](Game& game) { game.past_turns[0].start.hand.clear(); },
      [](Game& game) { game.past_turns[0].start.table.emplace_back(); },
  };
  for (const auto& damage : damages) {
    CAPTURE(&damage - damages.begin());
    Game game = is_valid_here;
    damage(game);
    CHECK_FALSE(is_valid(game));
  }
}

}  // namespace
}  // namespace cartes::rami
