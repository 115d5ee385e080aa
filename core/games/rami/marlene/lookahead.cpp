#include "rami/marlene/lookahead.h"

#include <cmath>

#include "rami/marlene/quick_turn.h"

namespace cartes::rami::marlene {
namespace {

constexpr Breadth kRivalBreadth{
    .may_hold_melds = true, .mixes = false, .groupings = 1, .breaks_pairs = false};
constexpr Breadth kOwnBreadth{.may_hold_melds = true, .mixes = false, .groupings = 3};
// The standard deviation of the network's error on the difference between two turns, in Stakes::noise.
constexpr float kNetworkError = 0.3F;
// The most weight that playouts get, since their rivals are only guessed.
constexpr float kPlayoutWeight = 0.6F;

}  // namespace

Outlooks outlooks_of(const Weights& weights, const Rules& rules, const ScoreSheet& sheet, int players) {
  Outlooks outlooks;
  outlooks.reserve(players);
  for (int seat = 0; seat < players; ++seat)
    outlooks.emplace_back(weights, stakes_of(rules, sheet, players, seat));
  return outlooks;
}

Lookahead::Lookahead(const Playout& round, const Outlooks& outlooks, Scratch<Candidate> turns,
                     std::uint64_t seed)
    : round_(round),
      outlooks_(&outlooks),
      dealer_(round, outlooks.front().weights->guess),
      draws_(unseen_cards(round.known())),
      random_{seed},
      network_error_(kNetworkError * outlooks.front().stakes.noise) {
  trials_.reserve(turns.size());
  for (Candidate& turn : turns) trials_.push_back({std::move(turn)});
  random_.shuffle(draws_);
}

float Lookahead::play_out(Playout round, const Line& line, Card next_draw, Random random) const {
  const int seat = round.player();
  round.play(line);
  while (!round.is_over()) {
    const bool is_own = round.player() == seat;
    if (is_own) round.put_on_stock(next_draw);
    const std::optional<Candidate> turn =
        begin_quick_turn(round, (*outlooks_)[round.player()], is_own ? kOwnBreadth : kRivalBreadth, random);
    if (is_own && turn && !turn->goes_out) return turn->value;
    turn ? round.play(turn->line) : round.pass();
  }
  const Scores scores = round.scores();
  return (*outlooks_)[seat].stakes.value_of(
      forecast_from(std::span(scores).first(round.known().players), seat, round.win_share(seat)));
}

void Lookahead::play_deal() {
  const int deal = deals_++;
  if (draws_.empty()) return;
  const Card draw = draws_[deal % draws_.size()];
  dealer_.deal(round_, draw, random_);
  float first = 0;
  for (Trial& trial : trials_) {
    const float value = play_out(round_, trial.turn.line, draw, random_);
    if (&trial == &trials_.front()) first = value;
    trial.gain += value - first;
    trial.squares += (value - first) * (value - first);
    ++playouts_;
  }
}

float Lookahead::error(const Trial& trial) const {
  const auto deals = static_cast<float>(std::max(deals_, 2));
  return std::sqrt(std::max(0.F, trial.squares - trial.gain * trial.gain / deals) / (deals - 1) / deals);
}

float Lookahead::advantage(const Trial& trial) const {
  const float rated = trial.turn.value - trials_.front().turn.value;
  if (deals_ == 0) return rated;
  const float noise = error(trial) / network_error_;
  return rated + kPlayoutWeight / (1 + noise * noise) * (trial.gain / static_cast<float>(deals_) - rated);
}

void Lookahead::drop_hopeless() {
  float lead = 0;
  for (const Trial& trial : trials_) lead = std::max(lead, advantage(trial));
  const auto is_hopeless = [&](const Trial& trial) {
    return advantage(trial) + std::min(error(trial), network_error_) < lead;
  };
  trials_.erase(std::remove_if(trials_.begin() + 1, trials_.end(), is_hopeless), trials_.end());
}

const Candidate& Lookahead::best() const {
  return std::ranges::max_element(trials_, {}, [&](const Trial& trial) { return advantage(trial); })->turn;
}

}  // namespace cartes::rami::marlene
