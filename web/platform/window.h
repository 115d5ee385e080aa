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
};

bool open_window();
void push_pointer(Pointer phase, float x, float y);

Display begin_pass();
// A pass that is not painted only handles input.
void end_pass(bool paint);

}  // namespace cartes::platform
