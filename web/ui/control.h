#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "platform/window.h"
#include "ui/semantics.h"

// Input handling: makes a rectangle a control, and reports what a finger, a keyboard or a screen reader did
// to it.
namespace cartes::ui {

struct Touch {
  bool tapped = false;
  bool held = false;
  // For a draggable node: it is being moved, or was let go in this frame.
  bool dragged = false;
  bool dropped = false;
  ImVec2 position;
  ImVec2 travel;
};

Touch control(Node node);
// A text field, backed by an HTML input element. Returns its text when the player has changed it.
std::optional<std::string> text_field(Node node);
// Whether a press began in this frame, anywhere on the screen.
bool pressed_anywhere();
bool released_outside(Rect box);

// Disables every control for a moment, so that the second tap of a double tap cannot hit what appears next.
void guard_against_double_tap();
// Cancels the press or drag under way, so that releasing it does nothing.
void cancel_press();

// A screen under a sheet is painted, but takes no input and reports nothing.
void set_covered(bool covered);
bool is_covered();

// During this object's lifetime, controls get ids that depend on `index`, so two with the same label stay
// distinct.
class ScopedId {
 public:
  explicit ScopedId(int index) { ImGui::PushID(index); }
  ~ScopedId() { ImGui::PopID(); }
  ScopedId(const ScopedId&) = delete;
  ScopedId& operator=(const ScopedId&) = delete;
};

ImGuiID id_of(std::string_view key);

void receive(platform::Signal signal, ImGuiID id);
bool back_requested();
void end_controls();

}  // namespace cartes::ui
