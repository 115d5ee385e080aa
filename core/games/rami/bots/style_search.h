#pragma once

#include "rami/bots/search.h"
#include "rami/bots/style.h"

namespace cartes::rami {

// The search of every level but the expert.
class StyleSearch final : public Search {
 public:
  // `view` is the player's, in a round that is not over.
  StyleSearch(View view, const Style& style, std::uint64_t seed);

 private:
  int step() override;
  void play_turn();
  Placements noticed_placements(const BitPosition& position);
  void consider_taking();
  void evaluate_next_draw();

  View view_;
  Style style_;
  Random random_;
  Knowledge knowledge_;
  // To choose between the top discard and the stock: the draws still to evaluate, the value of taking the
  // discard, and by how much the draws evaluated so far beat that value.
  Cards draws_;
  float taking_value_ = 0;
  float drawing_gain_ = 0;
};

}  // namespace cartes::rami
