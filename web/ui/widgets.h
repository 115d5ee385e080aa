#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ui/art.h"
#include "ui/control.h"
#include "ui/list.h"
#include "ui/paint.h"
#include "ui/portraits.h"
#include "ui/text.h"

namespace cartes::ui {

enum class Look { Plain, Gold, Danger };

struct ButtonStyle {
  Look look = Look::Plain;
  bool enabled = true;
  // A second, smaller line.
  std::string_view detail;
  // What a screen reader says, where the label alone is not enough.
  std::string_view name;
  // What it says after the name.
  std::string_view hint;
  std::string_view key;
  float size = 17;
  char shortcut = 0;
  // An emoji, at the left.
  std::string_view face;
};

// Shrinks what is drawn while the control is held.
Transform press_transform(Rect box, const Touch& touch);

bool button(Rect box, std::string_view words, const ButtonStyle& style = {});
inline bool main_button(Rect box, std::string_view words) { return button(box, words, {.look = Look::Gold}); }
bool icon_button(Rect box, Icon icon, std::string_view name, bool enabled = true, Color back = kPanel);
// A row that leads to another screen.
bool link_row(Rect box, std::string_view title, std::string_view summary);

// Both overloads flip `on` when the row is tapped, and then return true.
bool switch_row(Rect box, std::string_view title, std::string_view explanation, bool& on);
bool switch_row(List& list, std::string_view title, std::string_view explanation, bool& on);

// A toggle button, highlighted while it is on.
bool chip(Rect box, std::string_view words, bool on);
// Returns the choice that was tapped. With `selected` at -1, none is highlighted.
std::optional<int> segmented_control(Rect box, std::span<const std::string_view> choices, int selected,
                                     std::string_view group = {});

void pill(Rect box, std::string_view words, Color back, Color ink = kOnGold, float size = 13);
// Draws the emoji, or the portrait if it is a computer player's.
void emoji(Rect box, std::string_view face, Mood mood = Mood::Calm);

}  // namespace cartes::ui
