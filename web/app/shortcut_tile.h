#pragma once

#include "app/page.h"

namespace cartes::screens {

inline constexpr float kShortcutHeight = 86;

// A small button with an emoji, one of a row. True when it is tapped.
inline bool shortcut_tile(Rect box, std::string_view picture, std::string_view title,
                          std::string_view summary) {
  const ui::Touch touch = ui::control({.box = box, .label = title, .hint = summary});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  ui::fill(box, ui::kPanel, ui::kRadius);
  box = box.inset(4, 6);
  ui::emoji(box.cut_top(32), picture);
  ui::label(box.cut_bottom(18), summary, {.size = 13, .color = ui::kMuted});
  ui::label(box, title, {.size = 15});
  return touch.tapped;
}

}  // namespace cartes::screens
