#pragma once

#include "app/page.h"

namespace cartes::screens::pages {

struct CurveLine {
  std::vector<int> values;
  ui::Color color = ui::kGold;
  // Drawn at the end of the line, so that colour is not the only way to tell lines apart.
  std::string face;
};

// A chart of lines that all have the same number of values, at least two.
struct Curve {
  std::vector<CurveLine> lines;
  // The values that get a rule and a label. The first and the last are the chart's bounds.
  std::vector<std::pair<int, std::string>> levels;
  // Under the two ends.
  std::string first_label;
  std::string last_label;
  // For a screen reader.
  std::string description;
};

// `grown` goes from 0 to 1 as the lines appear. Returns the points of the first line.
std::vector<ImVec2> draw_curve(Rect box, const Curve& curve, float grown);

}  // namespace cartes::screens::pages
