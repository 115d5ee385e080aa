#pragma once

#include "games/mise_a_sec/screens.h"

namespace cartes::screens {

// The pyramid or the road, under the scoreboard. What it shows follows from the view, so a reload loses only
// an animation.
class FinaleScene {
 public:
  virtual ~FinaleScene() = default;

  // The link's view has just changed from `earlier`.
  virtual void follow(const sec::View& earlier) = 0;
  virtual void draw(Rect body) = 0;
  // The scoreboard must give way to it.
  virtual bool needs_more_room() const { return false; }
  // False while a card is still turning.
  virtual bool is_settled() const = 0;
  // The game is over, and its last result has been seen.
  virtual bool is_finished() const = 0;
};

// The scene of the part that the game is in. This is the only way into the rest of this folder, which is an
// extra part of the wasm.
std::unique_ptr<FinaleScene> mise_a_sec_finale_entry(App& app, sec::Link& link);

}  // namespace cartes::screens
