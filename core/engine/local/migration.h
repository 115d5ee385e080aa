#pragma once

#include "json/input.h"
#include "local/device.h"

// Reads the saves of formats 1 and 2. They name both games, which must be installed.
namespace cartes::save {

struct ReleasedTable {
  TableState state;
  Data record;
  std::vector<Roster> groups;
};

// What those formats called the party, in today's types. Nothing in it has been checked.
struct ReleasedParty {
  Settings settings;
  Evening evening;
  std::optional<std::string> last_played;
  ReleasedTable sec;
  ReleasedTable rami;
};

// Reads the field "party" of the open object, in the archive's version. Throws as the archive does.
ReleasedParty read_released_party(json::Input& archive);
// Empty if the rules cannot reach that state.
std::optional<Device> migrate(ReleasedParty party, int version);

}  // namespace cartes::save
