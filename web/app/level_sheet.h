#pragma once

#include "app/page.h"

namespace cartes::screens {

// A computer player's level, or nothing for a person.
struct LevelChoice {
  std::optional<Level> level;
  std::string words;
  std::string face;
  bool is_current = false;
};

// Asks who takes a seat. It closes once `choose` has returned true.
ScreenPtr level_sheet(App& app, std::string_view title, std::vector<LevelChoice> choices,
                      std::function<bool(std::optional<Level>)> choose);

}  // namespace cartes::screens
