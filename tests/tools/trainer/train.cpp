// Teaches Marlène's network by play, and prints its weights: train ROUNDS > core/games/rami/bots/marlene.inc
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "baseline/baseline.h"
#include "rami/self_play.h"

namespace cartes::rami {
namespace {

// Far from the seeds on which the strength benchmark measures.
constexpr std::uint64_t kFirstSeed = 1'000'000'000;
constexpr int kWeightCount = Network::kWeightCount;
constexpr int kSampledDraws = 4;
constexpr float kTraceDecay = 0.6F;
constexpr std::size_t kMemory = 200'000;
constexpr int kBatch = 128;
constexpr int kRoundsPerReport = 20'000;

using Weights = std::array<float, kWeightCount>;

struct Example {
  Features features;
  Network::Prediction target;
};

float centred(Random& random) { return static_cast<float>(random.below(2001) - 1000) / 1000; }

class Trainer {
 public:
  // The network starts as the baseline, whose unused units get small random inputs.
  Trainer() : network_(baseline_network()) {
    for (int unit = 0; unit < Network::kHiddenUnits; ++unit) {
      if (network_.to_win[unit] != 0 || network_.to_points[unit] != 0) continue;
      for (Network::Layer& feature : network_.inputs) feature[unit] = 0.15F * centred(random_);
    }
    weights_ = std::bit_cast<Weights>(network_);
  }

  const Network& network() const { return network_; }

  // `progress` goes from 0 to 1; exploration and the learning rate fade with it.
  void learn_from_round(std::uint64_t seed, float progress) {
    constexpr std::array kTables{2, 2, 2, 2, 2, 2, 2, 3, 4, 4};
    constexpr std::array kSparring{"easy", "network", "learner", "learner"};
    const int players = kTables[random_.below(kTables.size())];
    const int table_kind = random_.below(10);
    std::vector<BotConfig> configs{learner(progress)};
    while (std::ssize(configs) < players) {
      const std::string_view name = table_kind < 3 ? "greedy" : kSparring[random_.below(kSparring.size())];
      configs.push_back(name == "learner" ? learner(progress) : sparring_partner(name));
    }
    const Rules rules = training_rules();
    std::vector<std::vector<Features>> turns(players);
    Game game = deal(players, random_.below(players), seed, rules);
    play_round(game, configs, ~seed, [&](const Game& now, const BotSearch& search) {
      if (configs[now.player].network == &network_ && search.features())
        turns[now.player].push_back(*search.features());
    });
    for (int seat = 0; seat < players; ++seat) {
      remember(turns[seat], {static_cast<float>(win_share(game, seat)),
                             static_cast<float>(scores(game)[seat]) / Network::kPointScale});
    }
    if (!memory_.empty()) descend(0.0015F * (1 - progress) * (1 - progress) + 0.00002F);
  }

 private:
  // The default rules, a preset, or a preset with one rule changed.
  Rules training_rules() {
    using enum Preset;
    constexpr std::array kMix{Classic,  Classic,  Classic,    Classic, FiftyOne,
                              FiftyOne, FiftyOne, SeventyOne, Thirty};
    Rules rules = rules_of(kMix[random_.below(kMix.size())]);
    while (random_.below(4) == 0) {
      const HouseRule& rule = house_rules()[random_.below(house_rules().size())];
      rule.set(rules, rule.choices[random_.below(rule.choices.size())]);
      if (rule.name == "clock") rules = *with(rules, "match", rules.is_match() ? "open" : "rounds:5");
    }
    return rules;
  }

  static BotConfig sparring_partner(std::string_view name) {
    BotConfig config = *config_named(name);
    config.sampled_draws = std::min(config.sampled_draws, kSampledDraws);
    return config;
  }

  // Marlène, with small random weights added for one round. They make her explore: she holds melds, lays them
  // or discards cards that fit the table when she otherwise would not.
  BotConfig learner(float progress) {
    BotConfig config = config_of(Level::Expert);
    config.network = &network_;
    config.sampled_draws = kSampledDraws;
    config.rollout_deals = 0;
    config.uses_match_cost = false;
    for (const Feature feature : {kHeldCards, kHeldLayOffs, kSpareJokers, kFeedsTable, kHeldJokers}) {
      config.weights[feature] = (0.04F - 0.035F * progress) * centred(random_);
    }
    return config;
  }

  // TD(λ): each position learns a blend of the later predictions and of the result.
  void remember(std::vector<Features> turns, Network::Prediction target) {
    std::ranges::reverse(turns);
    for (const Features& features : turns) {
      (memory_.size() < kMemory ? memory_.emplace_back() : memory_[examples_ % kMemory]) = {features, target};
      ++examples_;
      const auto prediction = network_.predict(network_.hidden_layer(features));
      target = {std::lerp(prediction.win, target.win, kTraceDecay),
                std::lerp(prediction.points, target.points, kTraceDecay)};
    }
  }

  void add_gradient(Network& gradient, const Example& example) const {
    const Network::Layer units = network_.hidden_layer(example.features);
    const auto prediction = network_.predict(units);
    const float win_error = prediction.win - example.target.win;
    const float points_error = prediction.points - example.target.points;
    gradient.base.win += win_error;
    gradient.base.points += points_error;
    Network::Layer errors{};
    for (int unit = 0; unit < Network::kHiddenUnits; ++unit) {
      if (units[unit] == 0) continue;
      gradient.to_win[unit] += win_error * units[unit];
      gradient.to_points[unit] += points_error * units[unit];
      errors[unit] = win_error * network_.to_win[unit] + points_error * network_.to_points[unit];
      gradient.biases[unit] += errors[unit];
    }
    for (int feature = 0; feature < kFeatureCount; ++feature) {
      for (int unit = 0; unit < Network::kHiddenUnits; ++unit) {
        gradient.inputs[feature][unit] += errors[unit] * example.features[feature];
      }
    }
  }

  // One step of Adam on a batch of remembered examples.
  void descend(float rate) {
    Network sum{};
    for (int drawn = 0; drawn < kBatch; ++drawn) add_gradient(sum, memory_[random_.below(memory_.size())]);
    const auto gradient = std::bit_cast<Weights>(sum);
    for (int index = 0; index < kWeightCount; ++index) {
      // The tiny constant keeps an unused weight's averages from becoming subnormal floats, which are slow.
      const float slope = gradient[index] + 1e-9F;
      momentum_[index] += 0.1F * (slope - momentum_[index]);
      variance_[index] += 0.002F * (slope * slope - variance_[index]);
      weights_[index] -=
          rate * (momentum_[index] / (std::sqrt(variance_[index]) + 1e-4F) + 0.002F * weights_[index]);
    }
    network_ = std::bit_cast<Network>(weights_);
  }

  Random random_{kFirstSeed};
  Weights weights_{};
  Weights momentum_{};
  Weights variance_{};
  Network network_{};
  std::vector<Example> memory_;
  std::size_t examples_ = 0;
};

void print_weights(const Network& network) {
  constexpr int kPerLine = 16;
  std::puts("// Written by tests/tools/trainer/train.cpp: the fields of a Network, times kWeightSteps.");
  int printed = 0;
  for (const float weight : std::bit_cast<Weights>(network)) {
    ++printed;
    std::printf("%ld,%c", std::lround(weight * Network::kWeightSteps),
                printed % kPerLine == 0 || printed == kWeightCount ? '\n' : ' ');
  }
}

}  // namespace
}  // namespace cartes::rami

int main(int count, char** arguments) {
  using namespace cartes::rami;
  const int rounds = count == 2 ? std::atoi(arguments[1]) : 0;
  if (rounds <= 0) {
    std::fputs("Usage: train ROUNDS > core/games/rami/bots/marlene.inc\n", stderr);
    return 2;
  }
  Trainer trainer;
  for (int round = 0; round < rounds; ++round) {
    trainer.learn_from_round(kFirstSeed + round, static_cast<float>(round) / static_cast<float>(rounds));
    if ((round + 1) % kRoundsPerReport == 0) std::fprintf(stderr, "%d rounds\n", round + 1);
  }
  print_weights(trainer.network());
}
