#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cartes {

// How fast the computer players move.
enum class Pace : std::uint8_t { Calm, Brisk, Instant };

struct Settings {
  bool sound = true;
  bool vibration = true;
  bool four_colours = false;
  bool large_text = false;
  bool large_cards = false;
  Pace pace = Pace::Calm;
  bool chatter = true;           // The computer players speak.
  bool coach = true;             // Marlène advises at every move, unasked, until a first round is over.
  bool phone_in_middle = false;  // Nobody passes the phone.
  // The short lessons that have been shown once, by names of the games' choosing.
  std::vector<std::string> lessons_seen;

  bool operator==(const Settings&) const = default;
};

}  // namespace cartes
