#include "baseline/baseline.h"
#include "rami/solver/solver.h"
#include "sample_size.h"
#include "script.h"
#include "self_play.h"

namespace cartes::rami {
namespace {

constexpr std::array kLevelNames{"greedy", "beginner", "easy", "normal", "network", "expert"};
constexpr std::array kOpponents{Level::Easy, Level::Normal, Level::Expert};

std::string moves(const BotConfig& config, const Game& game) {
  return to_text(decide(view_of(game, game.player), config, 1));
}
std::string moves(std::string_view level, const Game& game) { return moves(*config_named(level), game); }
std::string moves(Level level, const std::string& setup) { return moves(config_of(level), game_from(setup)); }

// With few samples, which keeps the tests quick and runs the same code.
BotConfig quick_config(std::string_view level) {
  BotConfig config = *config_named(level);
  if (Style* style = std::get_if<Style>(&config)) {
    style->sampled_draws = std::min(style->sampled_draws, 8);
  } else {
    config = marlene::Effort{.playouts = 12};
  }
  return config;
}

// A round between bots of a mix of levels that depends on the seed.
template <class Watch>
Game mixed_round(int seed, Watch watch, const Rules& rules = {}, int most_players = 4) {
  Random random{static_cast<std::uint64_t>(seed)};
  std::vector<std::string_view> levels(kMinPlayers + seed % (most_players - 1));
  std::vector<BotConfig> configs;
  for (std::string_view& level : levels) {
    level = kLevelNames[random.below(kLevelNames.size())];
    configs.push_back(quick_config(level));
  }
  Game game = deal(static_cast<int>(levels.size()), 0, seed, rules);
  play_round(game, configs, seed,
             [&](const Game& now, const Actions& chosen) { watch(now, levels[now.player], chosen); });
  return game;
}

Game with_hidden_cards_shuffled(Game game, Random& random) {
  Cards hidden = game.stock;
  for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
    if (seat != game.player) hidden = joined(hidden, game.seats[seat].hand);
  }
  random.shuffle(hidden);
  for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
    if (seat == game.player) continue;
    Cards& hand = game.seats[seat].hand;
    hand.assign(hidden.end() - std::ssize(hand), hidden.end());
    hidden.resize(hidden.size() - hand.size());
  }
  game.stock = hidden;
  game.random = random;
  game.past_turns.clear();
  return game;
}

TEST_CASE("Self-play has one signature, natively and in wasm") {
  std::uint64_t signature = 0;
  for (int seed = 1; seed <= 24; ++seed) {
    mixed_round(
        seed,
        [&](const Game&, std::string_view, const Actions& played) {
          for (const char letter : to_text(played)) signature = Random{signature ^ letter}.next();
        },
        rules_of(kPresets[seed % 4]));
  }
  // A deliberate change to the rules, the solver's choice among equals or a bot changes this number.
  CHECK(signature == 13395334942634573566U);
}

TEST_CASE("The lower levels open as soon as they can, whatever else would fit the table") {
  int openings = 0;
  for (const Level level : {Level::Beginner, Level::Easy, Level::Normal}) {
    for (int seed = 1; seed <= 40; ++seed) {
      Game game = deal(4, 0, seed);
      play_round(game, std::vector(4, config_of(level)), seed, [&](const Game& now, const Actions& chosen) {
        const View view = view_of(now, now.player);
        if (view.phase != Phase::Play || view.opened || best_turn(view).moves.size() == 1) return;
        INFO(name_of(level), " ", seed, ": ", text(view.hand));
        CHECK(chosen.size() > 1);
        ++openings;
      });
    }
  }
  CHECK(openings > 300);
}

TEST_CASE("Changing the hidden cards changes no bot's move") {
  Random random{1};
  for (int seed = 1; seed <= 4; ++seed) {
    mixed_round(seed, [&](const Game& game, std::string_view level, const Actions&) {
      const Game other = with_hidden_cards_shuffled(game, random);
      REQUIRE(other.stock != game.stock);
      REQUIRE(moves(level, other) == moves(level, game));
    });
  }
}

TEST_CASE("Bots play legally, miss no win, and never throw back the card that they took") {
  for (int seed = sample_size("RAMI_BOT_ROUNDS", 60); seed > 0; --seed) {
    CAPTURE(seed);
    const Game end = mixed_round(seed, [](const Game& game, std::string_view level, const Actions& played) {
      if (game.phase != Phase::Play) return;
      Position position = position_of(game);
      const bool could_win = best_turn_from(position)->points == 0;
      const int copies = count_of(position.hand, *game.drawn);
      for (const Action& move : played) play(position, move);
      if (level != "beginner" && level != "easy") REQUIRE(position.hand.empty() == could_win);
      if (position.hand.empty()) return;
      const bool thrown_back =
          game.history.back().kind == EventKind::Took && played.back().cards == Cards{*game.drawn};
      REQUIRE_FALSE((thrown_back && count_of(position.hand, *game.drawn) == copies - 1));
    });
    int takes_in_a_row = 0;
    for (const Event& event : end.history) {
      if (event.kind == EventKind::Took) ++takes_in_a_row;
      if (event.kind == EventKind::Drew || event.meld >= 0) takes_in_a_row = 0;
      REQUIRE(takes_in_a_row < 16);
    }
  }
}

TEST_CASE("Under any rules, bots play legally, lay the cards that they must, and end the round") {
  Random random{13};
  const int rounds = sample_size("RAMI_BOT_ROUNDS", 40);
  int stalled = 0;
  for (int seed = 1; seed <= rounds; ++seed) {
    const Rules rules =
        seed % 2 == 0 ? random_rules(random) : rules_of(kPresets[random.below(kPresets.size())]);
    INFO(seed, " ", to_text(rules));
    const Game end = mixed_round(
        seed,
        [](const Game& game, std::string_view, const Actions& played) {
          REQUIRE(is_valid(game));
          REQUIRE(played.front().kind != ActionKind::Undo);
        },
        rules, kMaxPlayers);
    stalled += end.turn == kTurnLimit ? 1 : 0;
  }
  CHECK(stalled <= rounds / 10);
}

TEST_CASE("Over a few rounds, Marlène outscores the normal level, with or without an opening") {
  for (const char* rules : {"match=points:200", "rules=51"}) {
    int lead = 0;
    for (int round = 0; round < 120; ++round) {
      const int seat = round % 2;
      Game game = deal(2, 0, round / 2, *parse_rules(rules));
      std::vector configs(2, quick_config("normal"));
      configs[seat] = marlene::Effort{.playouts = 0};
      play_round(game, configs, round);
      lead += scores(game)[1 - seat] - scores(game)[seat];
    }
    CHECK(lead > 120 * 2);
  }
}

TEST_CASE("The beginner lays a meld at once, and never breaks one up to discard") {
  for (int seed = 1; seed <= 20; ++seed) {
    const View view = view_of(game_from("phase=play hands=5H,6H,7H,9S,9D,2C,KD/5S,5D"), 0);
    CHECK(to_text(decide(view, Level::Beginner, seed).front()) == "meld 5H 6H 7H");
    const View short_of_51 = view_of(game_from("rules=51 phase=play hands=5H,6H,7H,9S,2C,KD/5S,5D"), 0);
    CHECK(to_text(decide(short_of_51, Level::Beginner, seed)).back() != 'H');
  }
}

TEST_CASE("Bots finish any turn, even one that a person left with a joker owed") {
  Random random{6};
  for (int left = sample_size("RAMI_POSITIONS", 100); left > 0; --left) {
    const Position position = dense_position(random, 1 + random.below(kHandSize + 1), random.below(6));
    Cards used = position.hand;
    for (const Cards& meld : position.table) used = joined(used, meld);
    Game start = set_up({.hands = {position.hand, {without(full_pack(), used)->front()}},
                         .table = position.table,
                         .opened = {position.opened, true},
                         .phase = Phase::Play})
                     .value();
    for (const Card card : position.hand) apply(start, {ActionKind::Swap, {card}, random.below(3)});
    INFO(to_text(position_of(start)));
    for (const std::string_view level : kLevelNames) {
      Game game = start;
      REQUIRE(run(game, moves(level, game)) == "ok");
      REQUIRE(game.turn == 1);
    }
  }
}

TEST_CASE("The size of the slices changes no move") {
  int playouts = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    Game game = deal(2, 0, seed);
    if (seed % 3 > 0) apply(game, {ActionKind::Draw});
    const View view = view_of(game, 0);
    marlene::ExpertSearch search(view, {}, 1);
    while (!search.think(1)) REQUIRE(search.moves().empty());
    CHECK(search.moves() == decide(view, Level::Expert, 1));
    playouts += search.deliberation()->playouts();
  }
  CHECK(playouts > 0);
}

TEST_CASE("The greedy bot takes a discard only if the best turn lays it") {
  CHECK(moves(Level::Greedy, "hands=5H,6H,KD,2C/5S discard=7H") == "take");
  CHECK(moves(Level::Greedy, "hands=5H,9C,KD,2C/5S discard=6H") == "draw");
  CHECK(moves(Level::Greedy, "hands=5H,6H,7H,KD,2C/5S discard=7H") == "draw");
  CHECK(moves(Level::Greedy, "hands=KS,KD,2C,7H/5S phase=play") == "discard KD");
}

TEST_CASE("No level takes a discard that the rules bar, or a joker that it could not lay") {
  for (const std::string_view level : kLevelNames) {
    CAPTURE(level);
    CHECK(moves(level, game_from("take_first=off hands=5H,6H,KD/5S discard=7H")) == "draw");
    CHECK(moves(level, game_from("take_last=off hands=KD/5S table=4H,5H,6H opened=1,1 discard=JK")) ==
          "draw");
    const std::string joker = "take=lay hands=KD,2C/5S table=4H,5H,6H opened=1,1 discard=JK";
    CHECK(moves(level, game_from(joker)) == "take");
    CHECK(moves(level, game_from(joker + " swapped=new")) == "draw");
  }
}

TEST_CASE("Every opponent keeps a pair, takes a joker, and sheds points on its last turn") {
  for (const Level level : kOpponents) {
    CAPTURE(name_of(level));
    CHECK(moves(level, "hands=9S,TS,2C,6H,8D/2S,3S,4D,5D,6C,7C,KH,KC,QH phase=play").back() != 'S');
    CHECK(moves(level, "hands=9S,KD,2C/5S discard=JK") == "take");
    CHECK(moves(level, "hands=KS,KD,2C,3H,4H,5H/5S phase=play turn=118") == "meld 3H 4H 5H; discard KD");
    CHECK(parse_level(name_of(level)) == level);
  }
  CHECK_FALSE(parse_level("genius"));
  CHECK_FALSE(parse_level("network"));
}

TEST_CASE("A bot counts the cards that it has seen, and those that an opponent took") {
  const Game game = after("hands=9S,JK/5S,5D,2C table=7S,8S,9S discard=2H,KD player=1", "take; discard 2C");
  const Knowledge known = knowledge_of(view_of(game, 0));
  CHECK(known.unseen.copies_of(mask_of(card("9S"))) == 0);
  CHECK(known.unseen.copies_of(mask_of(card("KD"))) == 1);
  CHECK(known.unseen.copies_of(mask_of(card("5S"))) == 2);
  CHECK(known.unseen_jokers == 5);
  CHECK(known.after(1).taken.once == mask_of(card("KD")));
  CHECK(known.after(1).discarded == mask_of(card("2C")));
}

TEST_CASE("Marlène holds a meld back early, and lays it when an opponent is about to go out") {
  const std::string hand = "phase=play hands=5H,6H,7H,9S,9D,2C,3C,KD,JS,8C,4D,QH,AS,TC/";
  CHECK(moves(Level::Expert, hand + "2S,3S,4S,5S,6S,7S,8S,2D,3D,5D,6D,7D,8D").starts_with("discard"));
  const std::string late = "phase=play table=2D,3D,4D/5C,6C,7C/7S,8S,9S opened=1,1 turn=12 ";
  CHECK(moves(Level::Expert, late + "hands=KS,KH,KD,2H,8H,QC/4H").starts_with("meld KS KH KD"));
}

TEST_CASE("Where the table stays closed in the turn of the opening, bots open early and keep what fits it") {
  const std::string rivals = "/2S,3S,4S,5S,6S,7S,8S,2D,3D,5D,6D,7D,8D layoff=next phase=play";
  CHECK(moves(Level::Expert, "hands=5H,6H,7H,9S,9D,2C,3C,KD,JS,8C,4D,QH,AS,TC" + rivals).starts_with("meld"));
  for (const Level level : kOpponents)
    CHECK_FALSE(moves(level, "table=TD,JD,QD hands=5H,6H,7H,2C,3C,KD" + rivals).ends_with("KD"));
}

TEST_CASE("Marlène does not hand the next player the card that wins") {
  CHECK(moves(Level::Expert, "hands=TS,3H,8D/2C table=7S,8S,9S opened=0,1 turn=12 phase=play") !=
        "discard TS");
}

}  // namespace
}  // namespace cartes::rami
