#pragma once

// SDL's event queue, which carries the pointer to Dear ImGui.
namespace cartes::platform::events {

// Needs Dear ImGui's context.
bool open();
void push_motion(int x, int y);
void push_button(bool down);
// Call it before each frame.
void deliver();

}  // namespace cartes::platform::events
