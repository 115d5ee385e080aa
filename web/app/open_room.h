#pragma once

#include "ui/rect.h"

namespace cartes::screens {

// The room that this phone is in, as the rest of the app sees it. The code behind it, in app/room/, is
// fetched only when a room is used: reach it through this class and through Session alone.
class OpenRoom {
 public:
  virtual ~OpenRoom() = default;

  // App calls `update` before it draws the screens, and `draw_notices` after.
  virtual void update() = 0;
  virtual void draw_notices(ui::Rect area) = 0;

  virtual void open_lobby() = 0;
  // The reactions, and the way to the lobby.
  virtual void open_reactions() = 0;

  // At a family table.

  virtual void open_words() = 0;
  // Something on the table's page waits to be read or answered.
  virtual bool has_news() const = 0;
  // The button for a player whose turn it is not.
  virtual void draw_waiting(ui::Rect box) = 0;
};

}  // namespace cartes::screens
