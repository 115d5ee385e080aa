#pragma once

#include <optional>
#include <string_view>

#include "app/app.h"
#include "ui/frame.h"
#include "ui/motion.h"
#include "ui/widgets.h"

// The parts that screens have in common: the bar, the place for actions, sheets and speech.
namespace cartes::screens {

using ui::kButtonHeight;
using ui::kGap;
using ui::kMarlene;
using ui::kTouchSize;
using ui::Rect;

// One column, or two on a phone held sideways.
Rect page_area();
// Draws « Retour », the title and « Aide » in the bar. `spare` is kept free at the title's right, and
// returned.
Rect draw_bar(App& app, Rect bar, std::string_view title, GameId help_for, float spare = 0);
// Draws the bar, and returns what is left of the page.
Rect begin_page(App& app, std::string_view title, GameId help_for = {});
// Cuts the place for the main buttons, within reach of a thumb: at the bottom, or at the side.
Rect cut_actions(Rect& body, float height);
constexpr float stacked(int buttons) { return buttons * (kButtonHeight + kGap) - kGap; }

// A panel over the screen below, for as long as it lives.
class Sheet {
 public:
  Sheet(App& app, std::string_view title, float content_height);
  static float content_width();
  Rect body;

 private:
  std::optional<ui::ScopedTransform> posed_;
};

float speech_height(std::string_view words, float width);
// Draws Marlène with a speech bubble.
void draw_speech(Rect box, std::string_view words);

}  // namespace cartes::screens
