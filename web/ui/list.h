#pragma once

#include <string_view>

#include "ui/rect.h"
#include "ui/text.h"

namespace cartes::ui {

// A column that scrolls. The browser does the scrolling, on an invisible HTML element over the list, so the
// inertia is the phone's own, and a drag cancels the press under it.
class List {
 public:
  List(Rect box, std::string_view name);
  ~List();
  List(const List&) = delete;
  List& operator=(const List&) = delete;

  float width() const { return box_.w; }
  Rect next(float height, float gap = kGap);
  void paragraph(std::string_view words, const TextStyle& style = {.size = 16, .align = Align::Left});
  void section(std::string_view title);
  // Scrolls a part of the content into view.
  void reveal(Rect piece) const;

 private:
  Rect box_;
  ImGuiID id_;
  float scroll_;
  float used_ = 0;
  float last_gap_ = 0;
};

}  // namespace cartes::ui
