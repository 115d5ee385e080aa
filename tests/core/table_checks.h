#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "local/save.h"

// For a table of any game.
namespace cartes {

inline bool is_valid(const LocalTable& table) {
  const std::optional<Table> opened = Table::open(table.state());
  return opened && opened->state() == table.state() && table.is_valid();
}

inline Device device_with(const LocalTable& table) {
  Device device;
  device.add_table(table.game(), table.id) = table;
  return device;
}

// After a trip through a save.
inline Device reloaded(const Device& device) {
  save::Loaded loaded = save::read(save::write(device, 1));
  REQUIRE(loaded.status == save::Status::Valid);
  return std::move(loaded.device);
}

inline LocalTable reloaded(const LocalTable& table) { return reloaded(device_with(table)).table(table.id); }

// A table in a state that the rules may not reach, such as one whose secrets were scrambled.
struct UncheckedTable : Table {
  explicit UncheckedTable(TableState state) : Table(std::move(state)) {}
};

}  // namespace cartes
