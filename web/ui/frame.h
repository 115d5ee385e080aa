#pragma once

#include "platform/window.h"
#include "ui/rect.h"

namespace cartes::ui {

struct Preferences {
  bool sound = true;
  bool vibration = true;
  bool four_colours = false;
  bool large_text = false;
  bool large_cards = false;
};

Preferences& preferences();

void begin_frame(double seconds);
// Returns the seconds until the next frame is needed, or a negative number if nothing is animating.
double end_frame(bool paint);

const platform::Display& display();
inline bool is_television() { return display().is_television; }
Rect whole_screen();
// The part of the screen that is clear of notches and system bars, less a margin.
Rect safe_area();
// Whether this is a phone in landscape, where screens put their actions beside their content.
bool is_landscape();
// Whether the screen is so short that screens should show only the essentials.
bool is_compact();

}  // namespace cartes::ui
