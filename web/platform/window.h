#pragma once

#include <imgui.h>

#include "bridge_enums.h"

// Starts and ends Dear ImGui's frame, and passes it the pointer.
namespace cartes::platform {

// In CSS pixels. `left` to `bottom` are the insets of the safe area, such as a notch.
struct Display {
  float width = 0;
  float height = 0;
  float pixel_ratio = 1;
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
  bool reduced_motion = false;
  // On a television, every length here and in the screens is in units of `zoom` CSS pixels.
  bool is_television = false;
  float zoom = 1;
};

// From the next pass on, the display is zoomed to show at least this size, and no more than it must.
inline constexpr float kTelevisionWidth = 960;
inline constexpr float kTelevisionHeight = 540;
void set_television(bool is_television);

bool open_window();
void push_pointer(Pointer phase, float x, float y);

Display begin_pass();
// A pass that is not painted only handles input.
void end_pass(bool paint);

}  // namespace cartes::platform
