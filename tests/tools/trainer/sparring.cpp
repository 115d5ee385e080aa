#include "sparring.h"

#include <cmath>

namespace cartes::rami::marlene {
namespace {

constexpr Breadth kTrainingBreadth{.may_hold_melds = true, .groupings = 6};
constexpr float kTraceDecay = 0.6F;
constexpr int kComparedTurns = 5;
// In Stakes::noise.
constexpr float kComparedMargin = 1.5F;
constexpr int kTurnsPerComparison = 3;

template <class List>
auto one_of(const List& list, Random& random) {
  return list[random.below(static_cast<int>(list.size()))];
}

float centred(Random& random) { return static_cast<float>(random.below(2001) - 1000) / 1000; }

// A preset, at times with a few rules changed.
Rules training_rules(Random& random) {
  using enum Preset;
  constexpr std::array kMix{Classic,  Classic,  Classic,  FiftyOne, FiftyOne,   FiftyOne, FiftyOne,
                            FiftyOne, FiftyOne, FiftyOne, FiftyOne, SeventyOne, Thirty,   Tallage};
  Rules rules = rules_of(one_of(kMix, random));
  if (!rules.is_match() && random.below(4) > 0) rules = *with(rules, "match", "points:200");
  if (random.below(12) == 0) rules = *with(rules, "match", random.below(2) == 0 ? "open" : "rounds:5");
  for (bool varies = random.below(8) == 0; varies; varies = random.below(3) > 0) {
    const HouseRule rule = one_of(house_rules(), random);
    rule.set(rules, one_of(rule.choices, random));
  }
  return rules;
}

// Totals such as a match passes through.
ScoreSheet training_sheet(const Rules& rules, int players, Random& random) {
  if (!rules.is_match()) return {};
  const bool is_to_points = rules.match == MatchEnd::Points;
  const int rounds = is_to_points ? 1 : random.below(rules.goal);
  const int worst = is_to_points ? random.below(rules.goal) : rounds * (rules.has_opening() ? 60 : 20);
  ScoreSheet sheet{.rounds = rounds};
  for (int seat = 0; seat < players; ++seat) sheet.totals.push_back(worst - random.below(worst * 2 / 3 + 1));
  return sheet;
}

// Marlène, with a linear evaluation added for one round. It makes her explore: she holds melds, lays them or
// discards cards that fit the table when she otherwise would not.
class Explorer final : public Evaluator {
 public:
  Explorer(Judge& judge, const Features& tastes) : judge_(judge), tastes_(tastes) {}

  void set_grouping(const Grouping& grouping) override { judge_.set_grouping(grouping); }
  float value_after(CardMask discard) override {
    float value = judge_.value_after(discard);
    for (int feature = 0; feature < kFeatureCount; ++feature)
      value += tastes_[feature] * judge_.features()[feature];
    return value;
  }
  float value_of_going_out() override { return judge_.value_of_going_out(); }

 private:
  Judge& judge_;
  const Features& tastes_;
};

Forecast result_for(const Playout& round, int seat) {
  const Scores scores = round.scores();
  return forecast_from(std::span(scores).first(round.known().players), seat, round.win_share(seat));
}

struct Step {
  Inputs inputs;
  Forecast forecast;
  bool is_before_draw = false;
};

class Pupil {
 public:
  Pupil(const Weights& weights, const Stakes& stakes, const Schedule& schedule, const Rules& rules,
        Random& random)
      : outlook_(weights, stakes), is_guided_(schedule.guidance > 0) {
    const Features easy = style_of(Level::Easy).weights;
    for (int feature = 0; feature < kFeatureCount; ++feature)
      tastes_[feature] = schedule.guidance * easy[feature];
    // Rounds with an opening are worth more points.
    const float size = schedule.exploration * (rules.has_opening() ? 1 : 0.4F);
    for (const Feature feature : {kOpened, kHeldCards, kHeldLayOffs, kSpareJokers, kFeedsTable, kHeldJokers})
      tastes_[feature] += size * centred(random);
    taste_for_taking_ = size * centred(random);
  }

  std::optional<Candidate> begin_turn(Playout& round, Random& random) {
    std::optional<Step> drawing;
    const auto value_of_drawing = [&] {
      Judge judge(outlook_, round.known(), round.position());
      const float value = judge.value_of_drawing();
      drawing = {judge.inputs(), {}, true};
      return is_guided_ ? -1e9F : value - taste_for_taking_;
    };
    // She must know the value of a draw in any position, not only where a take tempts her.
    if (!round.has_drawn() && random.below(5) == 0) value_of_drawing();
    Step step;
    const auto rate = [&](Judge& judge, const Candidate& turn) {
      const float value = judge.value_of(turn);
      step = {judge.inputs(), judge.forecast()};
      return value;
    };
    const int takes = round.known().after(0).takes;
    bool is_rated = false;
    const auto plan = [&](const Knowledge& known, const BitPosition& position, const Placements& placements) {
      Judge judge(outlook_, known, position);
      Explorer explorer(judge, tastes_);
      Scratch<Candidate> turns =
          plan_turns(position, placements, explorer, kTrainingBreadth, known.just_taken);
      is_rated = !turns.empty();
      if (!is_rated) return std::optional<Candidate>();
      turns.front().value = rate(judge, turns.front());
      return std::optional(std::move(turns.front()));
    };
    std::optional<Candidate> turn = marlene::begin_turn(round, random, plan, value_of_drawing);
    if (!is_rated) return turn;
    if (drawing && round.known().after(0).takes == takes) steps_.push_back(*drawing);
    steps_.push_back(step);
    return turn;
  }

  const Outlook& outlook() const { return outlook_; }

  // TD(λ): each position learns a blend of the later forecasts and of the result.
  void conclude(Forecast target, std::vector<Example>& examples) const {
    for (std::size_t left = steps_.size(); left > 0; --left) {
      const Step& step = steps_[left - 1];
      examples.push_back({step.inputs, target});
      for (int head = 0; head < kHeadCount && !step.is_before_draw; ++head)
        target[head] = std::lerp(step.forecast[head], target[head], kTraceDecay);
    }
  }

 private:
  Outlook outlook_;
  bool is_guided_;
  Features tastes_{};
  float taste_for_taking_ = 0;
  std::vector<Step> steps_;
};

// Tries two close ways to finish the player's turn, each up to their next turn and with the same hidden
// cards. Most of the luck is the same for both, so their difference teaches more than either result.
std::optional<Comparison> compare_turns(const Playout& round, const Outlook& outlook, auto begin_rival_turn,
                                        Random& random) {
  const int seat = round.player();
  Judge judge(outlook, round.known(), round.position());
  const Scratch<Candidate> turns = plan_turns(
      round.position(), placements_of(round.position()), judge,
      {true, true, kTrainingBreadth.groupings, kComparedTurns, kComparedMargin * outlook.stakes.noise},
      round.known().just_taken);
  if (turns.size() < 2) return std::nullopt;
  const int other = 1 + random.below(static_cast<int>(turns.size()) - 1);
  Comparison comparison;
  const auto outcome = [&](const Candidate& turn, Inputs& inputs) {
    judge.value_of(turn);
    inputs = judge.inputs();
    Playout fork = round;
    Random same = random;
    fork.play(turn.line);
    while (!fork.is_over()) {
      const bool is_own = fork.player() == seat;
      const std::optional<Candidate> next =
          is_own ? begin_quick_turn(fork, outlook, {true, true, 3}, same) : begin_rival_turn(fork, same);
      if (is_own && next && !next->goes_out) {
        Judge later(outlook, fork.known(), fork.position());
        later.value_of(*next);
        return later.forecast();
      }
      next ? fork.play(next->line) : fork.pass();
    }
    return result_for(fork, seat);
  };
  comparison.gap =
      difference(outcome(turns[0], comparison.inputs[0]), outcome(turns[other], comparison.inputs[1]));
  return comparison;
}

void tally_guess(const Playout& round, const GuessModel& model, GuessTally& tally) {
  const Knowledge& known = round.known();
  const SeatTrack& rival = known.after(1);
  const Clues clues = clues_about(rival, known, round.position().rules, round.position().lay_offs());
  const Odds expected = expected_copies(model, clues, rival, known);
  BitHand hidden = round.hand_of((known.seat + 1) % known.players);
  hidden.naturals.remove(rival.taken.once);
  hidden.naturals.remove(rival.taken.twice);
  for (int slot = 0; slot < kSlots; ++slot) {
    const CardMask card = CardMask{1} << slot;
    const auto add = [&](int factor) {
      tally.held[clues.situation][factor] +=
          static_cast<float>(slot == 0 ? hidden.jokers : hidden.naturals.copies_of(card));
      tally.expected[clues.situation][factor] += expected[slot];
    };
    add(kClueCount + slot / kSuitCount);
    for (int clue = 0; clue < kClueCount; ++clue) {
      if ((clues.cards[clue] & card) != 0) add(clue);
    }
  }
}

}  // namespace

Style holding_style(const Rules& rules, int players) {
  Style style = style_of(Level::Normal);
  style.may_hold_melds = true;
  style.point_cost = !rules.is_match()                               ? 0.001F
                     : players > kMinPlayers || !rules.has_opening() ? 0.015F
                     : rules.opening > 51                            ? 0.004F
                                                                     : 0.001F;
  return style;
}

std::optional<Candidate> begin_styled_turn(Playout& round, const Style& style, int draws, Random& random) {
  const auto plan = [&](const Knowledge& known, const BitPosition& position, const Placements& placements) {
    return plan_turn(position, placements, known, style, known.just_taken);
  };
  return begin_turn(round, random, plan, [&] {
    Cards unseen = unseen_cards(round.known());
    random.shuffle(unseen);
    unseen.resize(std::min<std::size_t>(unseen.size(), draws));
    float sum = 0;
    for (const Card card : unseen) {
      BitPosition position = round.position();
      position.pick_up(card);
      if (const auto turn = plan(round.known(), position, placements_of(position))) sum += turn->value;
    }
    return unseen.empty() ? -1e9F : sum / static_cast<float>(unseen.size());
  });
}

Playout dealt_playout(int players, int first_seat, std::uint64_t seed, const Rules& rules) {
  const Game game = deal(players, first_seat, seed, rules);
  Playout round(view_of(game, first_seat));
  Hands hands;
  for (int seat = 0; seat < players; ++seat) {
    for (const Card card : game.seats[seat].hand) hands[seat].add(card);
  }
  round.deal(hands, game.stock);
  return round;
}

Lesson spar(const Weights& weights, const Schedule& schedule, std::uint64_t seed) {
  Random random{~seed};
  constexpr std::array kTables{2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6};
  const int players = one_of(kTables, random);
  const Rules rules = training_rules(random);
  const ScoreSheet sheet = training_sheet(rules, players, random);
  std::array<std::optional<Pupil>, kMaxPlayers> pupils;
  std::array<Style, kMaxPlayers> styles;
  const bool has_guests = random.below(5) < 3;
  for (int seat = 0; seat < players; ++seat) {
    if (seat == 0 || !has_guests || (players > kMinPlayers && random.below(3) == 0)) {
      pupils[seat].emplace(weights, stakes_of(rules, sheet, players, seat), schedule, rules, random);
    } else {
      const int kind = random.below(8);
      styles[seat] =
          kind > 1 ? holding_style(rules, players) : style_of(kind == 0 ? Level::Easy : Level::Normal);
    }
  }
  Lesson lesson;
  Playout round = dealt_playout(players, random.below(players), seed, rules);
  const auto begin_rival_turn = [&](Playout& fork, Random& same) {
    const std::optional<Pupil>& pupil = pupils[fork.player()];
    return pupil ? begin_quick_turn(fork, pupil->outlook(), {true, false, 1}, same)
                 : begin_styled_turn(fork, styles[fork.player()], 1, same);
  };
  while (!round.is_over()) {
    const int seat = round.player();
    if (random.below(16) == 0) tally_guess(round, weights.guess, lesson.guesses);
    const std::optional<Candidate> turn = pupils[seat] ? pupils[seat]->begin_turn(round, random)
                                                       : begin_styled_turn(round, styles[seat], 2, random);
    if (pupils[seat] && turn && schedule.guidance == 0 && random.below(kTurnsPerComparison) == 0) {
      if (const auto comparison = compare_turns(round, pupils[seat]->outlook(), begin_rival_turn, random))
        lesson.comparisons.push_back(*comparison);
    }
    turn ? round.play(turn->line) : round.pass();
  }
  for (int seat = 0; seat < players; ++seat) {
    if (pupils[seat]) pupils[seat]->conclude(result_for(round, seat), lesson.examples);
  }
  return lesson;
}

}  // namespace cartes::rami::marlene
