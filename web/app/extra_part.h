#pragma once

#include "app/page.h"

// A game's code that its first card does not need. See "Loading" in docs/architecture.md.
namespace cartes::screens {

class ExtraPart {
 public:
  explicit ExtraPart(std::string_view name) : name_(name) {}

  // Only the first call starts the download.
  void request();
  bool is_ready() const;
  // Until the part has come, it draws the wait, or the failure and a way on.
  bool await(Rect area);

 private:
  std::string_view name_;
  bool is_requested_ = false;
};

// The screen that `open` makes, or one that waits for the part and then gives way to it.
ScreenPtr once_loaded(App& app, std::string_view part, std::function<ScreenPtr()> open);

}  // namespace cartes::screens
