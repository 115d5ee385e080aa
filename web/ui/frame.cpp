#include "ui/frame.h"

#include "ui/atlas.h"
#include "ui/cached_draw.h"
#include "ui/control.h"
#include "ui/motion.h"
#include "ui/semantics.h"

namespace cartes::ui {
namespace {
Preferences current_preferences;
platform::Display current_display;
}  // namespace

Preferences& preferences() { return current_preferences; }
const platform::Display& display() { return current_display; }

void begin_frame(double seconds) {
  const Rect area_before = safe_area();
  current_display = platform::begin_pass();
  // When the screen is resized or turned, the control under the finger moves, so the press is cancelled.
  if (safe_area() != area_before) cancel_press();
  begin_motion(seconds);
  begin_atlas();
  begin_semantics();
  begin_cached_draws();
}

double end_frame(bool paint) {
  end_controls();
  // A frame that overflowed the atlas has holes, so the previous frame stays on screen until it is redrawn.
  const bool whole = !atlas_overflowed();
  if (!whole) wake_in(0);
  platform::end_pass(paint && whole);
  if (paint) publish_semantics();
  return end_motion();
}

Rect whole_screen() { return {0, 0, current_display.width, current_display.height}; }

Rect safe_area() {
  const platform::Display& d = current_display;
  const float side = d.width < 300 ? 5 : d.width < kNarrowWidth ? kNarrowSideMargin : kSideMargin;
  const float edge = d.height < kShortHeight ? kShortEdgeMargin : kEdgeMargin;
  Rect area = whole_screen();
  area.cut_left(std::max(d.left, side));
  area.cut_right(std::max(d.right, side));
  area.cut_top(std::max(d.top + 2, edge));
  area.cut_bottom(std::max(d.bottom, edge));
  return area;
}

bool is_landscape() {
  const platform::Display& d = current_display;
  return d.height < kLandscapeHeight && d.width > d.height && !d.is_television;
}
bool is_compact() { return safe_area().h < kShortHeight; }

}  // namespace cartes::ui
