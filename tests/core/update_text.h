#pragma once

#include "table/update_fields.h"

// A seat's update, as a room and the console write it.
namespace cartes {

inline std::string write_update(const Game& game, Update update) {
  json::Output archive;
  archive.is_wire = true;
  archive.begin_object();
  json::update_fields(archive, update, game, true);
  archive.end_object();
  return archive.text();
}

inline std::optional<Update> read_update(const Game& game, std::string_view text) {
  json::Input archive(text);
  archive.is_wire = true;
  if (!archive.is_whole()) return std::nullopt;
  try {
    Update update;
    archive.begin_object();
    json::update_fields(archive, update, game, true);
    return update;
  } catch (const cereal::Exception&) {
    return std::nullopt;
  }
}

}  // namespace cartes
