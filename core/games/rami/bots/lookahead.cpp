#include "rami/bots/lookahead.h"

#include "rami/bots/bot.h"
#include "rami/bots/sampler.h"

namespace cartes::rami {
namespace {

// The weight of the network's own evaluation, against the mean of the rollouts.
constexpr float kPriorWeight = 0.5F;

// The rollout policy: it runs no rollouts of its own, and takes a discard only to meld it.
BotConfig rollout_config(BotConfig config) {
  config.rollout_deals = config.sampled_draws = 0;
  return config;
}

void play(Game& game, const Actions& moves) {
  for (const Action& move : moves) apply(game, move);
}

float result(const Game& game, int seat, const BotConfig& config) {
  const std::vector<int> seats = winners(game);
  return static_cast<float>(std::ranges::count(seats, seat)) / static_cast<float>(seats.size()) -
         config.point_cost * static_cast<float>(scores(game)[seat]);
}

float rollout(Game game, const Actions& moves, Card next_draw, const BotConfig& config) {
  const int seat = game.player;
  const BotConfig quick = rollout_config(config);
  play(game, moves);
  while (game.phase != Phase::Over) {
    if (game.player == seat && game.phase == Phase::Draw) game.stock.push_back(next_draw);
    BotSearch search(view_of(game, game.player), quick, 0);
    search.think_to_the_end();
    if (game.player == seat && search.features()) return search.value();
    play(game, search.moves());
  }
  return result(game, seat, config);
}

}  // namespace

Lookahead::Lookahead(const View& view, const Knowledge& known, const BotConfig& config,
                     std::vector<Candidate> turns, Random random)
    : draws_(unseen_cards(known)), seed_(random.next()) {
  const BitPosition position = to_bits(view);
  for (Candidate& turn : turns) {
    Actions moves = moves_of(turn.line, position);
    trials_.push_back({std::move(turn), std::move(moves)});
  }
  random.shuffle(draws_);
  // More opponents make a rollout longer, so there are fewer deals.
  const auto samples = static_cast<std::size_t>(config.rollout_deals) * kMinPlayers / view.seats.size();
  draws_.resize(std::min(draws_.size(), samples));
}

bool Lookahead::step(const View& view, const Knowledge& known, const BotConfig& config) {
  if (draws_.empty()) return true;
  // Common random numbers: every candidate is rolled out on the same deals, so that luck cancels out.
  Random random{Random{seed_ + static_cast<std::uint64_t>(sample_)}.next()};
  const Card draw = draws_[sample_];
  Trial& trial = trials_[trial_];
  trial.sum += rollout(sample_round(view, known, draw, random), trial.moves, draw, config);
  ++rollouts_;
  if (++trial_ == trials_.size()) finish_sample();
  return trials_.size() == 1;
}

// Successive halving: the worse half of the candidates is dropped half-way, and all but the best at the end.
void Lookahead::finish_sample() {
  trial_ = 0;
  const bool is_last = ++sample_ == std::ssize(draws_);
  if (!is_last && sample_ != std::ssize(draws_) / 2) return;
  const auto merit = [&](const Trial& trial) {
    return kPriorWeight * trial.turn.value + (1 - kPriorWeight) * trial.sum / static_cast<float>(sample_);
  };
  while (trials_.size() > (is_last ? 1 : kTurns / 2))
    trials_.erase(std::ranges::min_element(trials_, {}, merit));
}

}  // namespace cartes::rami
