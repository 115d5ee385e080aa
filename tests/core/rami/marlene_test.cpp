#include "cards/lists.h"
#include "rami/marlene/quick_turn.h"
#include "sample_size.h"
#include "script.h"
#include "self_play.h"

namespace cartes::rami::marlene {
namespace {

Playout playout_of(const Game& game) {
  Playout round(view_of(game, game.player));
  Hands hands;
  for (std::size_t seat = 0; seat < game.seats.size(); ++seat) {
    for (const Card card : game.seats[seat].hand) hands[seat].add(card);
  }
  round.deal(hands, game.stock);
  return round;
}

// The moves of a playout's turn, on the real table, whose melds may lie in another order.
Actions real_moves(Line line, const Playout& round, const Game& game) {
  const BitPosition real = to_bits(position_of(game));
  std::vector<int> places;
  for (const BitMeld& meld : round.position().table) {
    int place = 0;
    while (cards_of(real.table.at(place)) != cards_of(meld) || contains(places, place)) ++place;
    places.push_back(place);
  }
  for (Placement& placement : line.laid) {
    if (!placement.is_new()) placement.meld = static_cast<std::int8_t>(places[placement.meld]);
  }
  return moves_of(line, real);
}

// Calls `visit` at each turn of a few quick rounds, before the draw.
template <class Visit>
void for_each_turn(int rounds, const Rules& rules, Visit visit) {
  for (int seed = 1; seed <= rounds; ++seed) {
    const int players = 2 + seed % 3;
    Playout round = playout_of(deal(players, 0, seed, rules));
    const Outlooks outlooks = outlooks_of(learned_weights(), rules, {}, players);
    for (Random random{1}; !round.is_over();) {
      visit(round, outlooks[round.player()]);
      round.play(begin_quick_turn(round, outlooks[round.player()], {true, false, 2}, random).value().line);
    }
  }
}

TEST_CASE("Under any rules, a playout follows the real round, and knows what its player knows") {
  Random random{3};
  int endings = 0;
  for (int seed = sample_size("RAMI_BOT_ROUNDS", 60); seed > 0; --seed) {
    const Rules rules = random_rules(random);
    const int players = kMinPlayers + seed % 5;
    INFO(seed, " ", to_text(rules));
    Game game = deal(players, 0, seed, rules);
    Playout round = playout_of(game);
    const Outlooks outlooks = outlooks_of(learned_weights(), rules, {}, players);
    // The two shuffle a new stock differently.
    while (!round.is_over() && !game.stock.empty()) {
      REQUIRE((round.known() == knowledge_of(view_of(game, game.player))));
      const int takes = round.known().after(0).takes;
      const Line line = begin_quick_turn(round, outlooks[game.player], {true, false, 2}, random).value().line;
      if (game.phase == Phase::Draw)
        REQUIRE(
            apply(game, {round.known().after(0).takes > takes ? ActionKind::Take : ActionKind::Draw}).ok());
      REQUIRE((round.known() == knowledge_of(view_of(game, game.player))));
      for (const Action& move : real_moves(line, round, game)) REQUIRE(apply(game, move).ok());
      round.play(line);
      REQUIRE(round.is_over() == (game.phase == Phase::Over));
    }
    if (!round.is_over()) continue;
    ++endings;
    for (int seat = 0; seat < players; ++seat) {
      CHECK(round.scores()[seat] == scores(game)[seat]);
      CHECK(round.win_share(seat) == doctest::Approx(win_share(game, seat)));
    }
  }
  CHECK(endings > 30);
}

TEST_CASE("The vector instructions give the sums of plain arithmetic") {
  const Weights& weights = learned_weights();
  const auto weight_of = [](const auto& layer, int units, int input, int unit) {
    return layer[(input / 2 * units + unit) * 2 + input % 2];
  };
  Random random{5};
  for (int trial = 0; trial < 20; ++trial) {
    Inputs inputs{};
    for (std::int16_t& input : inputs)
      input = static_cast<std::int16_t>(random.below(2) * (random.below(1200) - 300));
    FirstSums sums{};
    for (const auto& [first, end] : {std::pair(0, 56), {56, 104}, {104, kInputCount}})
      add_inputs(weights, inputs, first, end, FirstSums(sums), sums);
    const SecondUnits units = second_layer(weights, sums);
    for (int unit = 0; unit < kSecondUnits; ++unit) {
      int second = weights.second_biases[unit] * kUnitSteps;
      for (int hidden = 0; hidden < kFirstUnits; ++hidden) {
        int first = 0;
        for (int input = 0; input < kInputCount; ++input)
          first += inputs[input] * weight_of(weights.first, kFirstUnits, input, hidden);
        second += std::clamp(first >> 10, 0, 32767) * weight_of(weights.second, kSecondUnits, hidden, unit);
      }
      REQUIRE(units[unit] == std::clamp(second >> 11, 0, 32767));
    }
  }
}

TEST_CASE("The chances of a match add up to 1, and follow the totals") {
  const Rules rules = rules_of(Preset::FiftyOne);
  const std::array totals{120.F, 300.F, 300.F, 480.F};
  std::array<float, 4> chances{};
  for (int seat = 0; seat < 4; ++seat) chances[seat] = match_chance(rules, totals, 5, seat);
  CHECK(chances[0] + chances[1] + chances[2] + chances[3] == doctest::Approx(1).epsilon(0.02));
  CHECK((chances[0] > chances[1] && chances[1] == chances[2] && chances[2] > chances[3]));
  CHECK(match_chance(rules, std::array{100.F, 140.F}, 3, 0) <
        match_chance(rules, std::array{440.F, 480.F}, 9, 0));
  CHECK(match_chance(rules, std::array{450.F, 520.F}, 9, 0) > 0.99F);
}

TEST_CASE("Near the end of a match, a point counts only if it changes who wins") {
  const auto value = [](const std::vector<int>& totals, const std::vector<int>& scores) {
    const Stakes stakes = stakes_of(rules_of(Preset::FiftyOne), {.totals = totals, .rounds = 8}, 2, 0);
    return stakes.value_of(forecast_from(scores, 0, scores[0] == 0 ? 1 : 0));
  };
  // At 470, a loss of 100 ends the match as surely as one of 200.
  CHECK(value({470, 300}, {100, 0}) - value({470, 300}, {200, 0}) <
        (value({470, 300}, {3, 0}) - value({470, 300}, {100, 0})) / 4);
  CHECK(value({0, 0}, {100, 0}) - value({0, 0}, {200, 0}) >
        (value({0, 0}, {3, 0}) - value({0, 0}, {100, 0})) / 2);
}

TEST_CASE("Her guess at a hand beats counting the unseen cards") {
  double guessed = 0;
  double counted = 0;
  for_each_turn(40, rules_of(Preset::FiftyOne), [&](const Playout& round, const Outlook&) {
    const Knowledge& known = round.known();
    const SeatTrack& rival = known.after(1);
    const Odds odds = expected_copies(
        learned_weights().guess,
        clues_about(rival, known, round.position().rules, round.position().lay_offs()), rival, known);
    const double each = static_cast<double>(rival.cards - rival.taken.size()) / known.unseen_count();
    for (CardMask cards = known.unseen.once & ~rival.taken.once; cards != 0; cards &= cards - 1) {
      const int held = round.hand_of((known.seat + 1) % known.players).naturals.copies_of(lowest(cards));
      const auto square = [&](double expected) { return (expected - held) * (expected - held); };
      guessed += square(odds[std::countr_zero(cards)]);
      counted += square(each * known.unseen.copies_of(lowest(cards)));
    }
  });
  CHECK(guessed < 0.985 * counted);
}

TEST_CASE("A deal of the hidden cards keeps each rival's count and known cards, and uses only unseen ones") {
  Random random{9};
  for_each_turn(6, {}, [&](const Playout& real, const Outlook&) {
    const Knowledge& known = real.known();
    Playout round = real;
    Cards left = unseen_cards(known);
    const Card withheld = left[random.below(static_cast<int>(left.size()))];
    left = *without(left, {withheld});
    Dealer(real, learned_weights().guess).deal(round, withheld, random);
    for (int steps = 1; steps < known.players; ++steps) {
      BitHand hand = round.hand_of((known.seat + steps) % known.players);
      const CardMultiset taken = known.after(steps).taken;
      REQUIRE(hand.size() == known.after(steps).cards);
      REQUIRE(((taken.once & ~hand.naturals.once) | (taken.twice & ~hand.naturals.twice)) == 0);
      hand.naturals.remove(taken.once);
      hand.naturals.remove(taken.twice);
      const std::optional<Cards> rest = without(left, unseen_cards({hand.naturals, hand.jokers}));
      REQUIRE(rest);
      left = *rest;
    }
  });
}

}  // namespace
}  // namespace cartes::rami::marlene
