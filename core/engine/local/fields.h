#pragma once

#include "local/device.h"
#include "table/fields.h"

// The saved form of a device. A change here is a new format version.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<Pace> = "calm brisk instant";

template <Json Archive>
void serialize(Archive& archive, Settings& settings) {
  field(archive, "sound", settings.sound);
  field(archive, "vibration", settings.vibration);
  field(archive, "four_colours", settings.four_colours);
  field(archive, "large_text", settings.large_text);
  sparse_field(archive, "large_cards", settings.large_cards);
  sparse_field(archive, "pace", settings.pace);
  sparse_field(archive, "chatter", settings.chatter, true);
  if constexpr (Archive::is_loading::value) settings.coach = false;
  sparse_field(archive, "coach", settings.coach);
  sparse_field(archive, "phone_in_middle", settings.phone_in_middle);
  sparse_field(archive, "lessons_seen", settings.lessons_seen);
}

template <>
inline constexpr bool kIsObject<LocalTable> = true;

template <Json Archive>
void serialize(Archive& archive, LocalTable& table) {
  TableState state = table.state();
  field(archive, "id", table.id);
  table_fields(archive, state);
  game_field(archive, "record", table.record, state.game, Game::Part::Record);
  sparse_field(archive, "groups", table.groups);
  if constexpr (Archive::is_loading::value) {
    std::optional<Table> opened = Table::open(std::move(state));
    Input::expect(opened.has_value());
    static_cast<Table&>(table) = std::move(*opened);
    Input::expect(table.is_valid());
  }
}

template <>
inline constexpr bool kIsObject<Device> = true;

template <Json Archive>
void serialize(Archive& archive, Device& device) {
  field(archive, "settings", device.settings);
  field(archive, "evening", device.evening);
  sparse_field(archive, "last_played", device.last_played);
  field(archive, "tables", device.tables);
}

}  // namespace cartes::json
