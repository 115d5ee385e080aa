#pragma once

#include <string>

#include "ui/rect.h"

namespace cartes::screens {

// A game's match on a television, under the bar that has the room's code. Nobody touches it.
class TelevisionScene {
 public:
  virtual ~TelevisionScene() = default;

  // Takes the news. It is called in each frame, under the recap too.
  virtual void update() = 0;
  // The end has been shown, and `GameEntry::recap` will give the recap at once.
  virtual bool is_finished() const = 0;
  virtual std::string title() const = 0;
  virtual void draw(ui::Rect area) = 0;
};

}  // namespace cartes::screens
