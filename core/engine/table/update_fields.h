#pragma once

#include "json/fields.h"
#include "table/view.h"

namespace cartes::json {

// Adds a seat's update to the open object, as a room and the console give it.
template <Json Archive>
void update_fields(Archive& archive, Update& update, const Game& game, bool has_view) {
  field(archive, "revision", update.revision);
  field(archive, "seat", update.seat);
  if constexpr (Archive::is_loading::value) update.view = has_view ? game.blank_view(update.seat) : Data();
  field(archive, "view", update.view);
  archive.name("events");
  transfer_list(archive, update.events, game.blank(Game::Part::Event));
}

}  // namespace cartes::json
