#pragma once

#include <limits>
#include <string_view>

#include "people/player.h"
#include "rami/bots/lookahead.h"
#include "rami/rules/view.h"

namespace cartes::rami {

BotConfig config_of(Level level);
// Replaces BotConfig::point_cost in a match, where the lowest total wins, so points matter more.
float match_point_cost(const Rules& rules, int players);
std::string_view name_of(Level level);
std::optional<Level> parse_level(std::string_view name);

// A bot's search for its move, run in slices so that it never delays a frame. The moves depend only on the
// view, the level and the seed, not on the size of the slices.
class BotSearch {
 public:
  // The steps in one slice. A step plans one turn, real or simulated; a rollout counts as several.
  static constexpr int kSlice = 8;

  // `view` is the player's, in a round that is not over.
  BotSearch(View view, Level level, std::uint64_t seed)
      : BotSearch(std::move(view), config_of(level), seed) {}
  BotSearch(View view, const BotConfig& config, std::uint64_t seed);

  // Runs one slice. Returns true once the moves are ready.
  bool think(int steps = kSlice);
  void think_to_the_end() { think(std::numeric_limits<int>::max()); }
  // Before the draw, this is a single move (draw, take or pass). After the draw, it is the rest of the turn.
  const Actions& moves() const { return moves_; }
  // After the draw, the features of the position that the moves leave. Nothing if the moves go out or come
  // straight from the solver.
  const std::optional<Features>& features() const { return features_; }
  // The bot's evaluation of those features.
  float value() const { return value_; }
  int rollouts() const { return lookahead_ ? lookahead_->rollouts() : 0; }

 private:
  void play_turn();
  void commit_to(const Candidate& choice);
  Placements noticed_placements(const BitPosition& position);
  Actions greedy_turn() const;
  void consider_taking();
  void evaluate_next_draw();
  bool lays_the_top_discard() const;

  View view_;
  BotConfig config_;
  Random random_;
  Knowledge knowledge_;
  Actions moves_;
  std::optional<Features> features_;
  float value_ = 0;
  std::optional<Lookahead> lookahead_;
  // To choose between the top discard and the stock: the draws still to evaluate, the value of taking the
  // discard, and by how much the draws evaluated so far beat that value.
  Cards draws_;
  float taking_value_ = 0;
  float drawing_gain_ = 0;
};

// Runs a BotSearch to its end.
Actions decide(const View& view, const BotConfig& config, std::uint64_t seed);
inline Actions decide(const View& view, Level level, std::uint64_t seed) {
  return decide(view, config_of(level), seed);
}

}  // namespace cartes::rami
