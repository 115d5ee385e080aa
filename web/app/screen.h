#pragma once

#include <memory>

#include "text/topic.h"
#include "ui/theme.h"

namespace cartes::screens {

class App;

class Screen {
 public:
  struct Traits {
    // Null keeps the theme of the screen below.
    const ui::Theme* theme = nullptr;
    // Drawn over the screen below.
    bool is_sheet = false;
    bool keeps_awake = false;
    // The page's early invitation may stay over it.
    bool is_behind_early_invite = false;
    // Such as a round's review, or a family table's words. A room's new deal does not close it, nor what was
    // opened from it.
    bool is_side_page = false;
    // The display is zoomed while it is on top, so it must hold no list and no text field.
    bool is_television = false;
  };

  Screen(App& owner, Traits given) : traits(given), app(owner) {}
  virtual ~Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  // Paints the screen and handles its input.
  virtual void draw() = 0;

  // One short slice of a long job, between two frames, after `platform::ask_for_work`. True if more remains.
  virtual bool work() { return false; }

  // What « Aide » says here. Empty for the rules of the next game on this device.
  virtual std::vector<text::Topic> help_topics() const { return {}; }

  // What a reload needs to come back here: a game's id, then what its `reopen` takes. Empty for most screens.
  virtual std::string place() const { return {}; }

  const Traits traits;

 protected:
  App& app;
};

using ScreenPtr = std::unique_ptr<Screen>;

}  // namespace cartes::screens
