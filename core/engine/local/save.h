#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "local/device.h"
#include "local/faults.h"

namespace cartes::save {

inline constexpr int kVersion = 3;

// Orders the copies of a save: the highest is the latest. Exact as a JavaScript number.
using Revision = std::int64_t;
inline constexpr Revision kMaxRevision = (Revision{1} << 53) - 1;

enum class Status : std::uint8_t {
  Valid,
  Empty,
  Damaged,  // Not JSON, a wrong checksum, or a state that the rules cannot reach.
  Newer,    // Written in a later format.
  TooBig,   // Too many bytes or values, or nested too deep.
};

struct Loaded {
  Status status = Status::Empty;
  Revision revision = 0;
  Device device;  // A fresh one unless the status is Valid.
  Revision origin = 0;
};

// `origin` is the revision at which this device was first saved: copies that differ in it share no past.
std::string write(const Device& device, Revision revision, Revision origin = 0);
// Whether `read` can judge this text only once every game is installed: it is of an earlier format, or it is
// not as the game wrote it. Any other save keeps the tables of a missing game as they are.
bool needs_every_game(std::string_view text);
// Accepts any bytes. The checksum covers the values, so spacing, escapes and the order of fields may change.
Loaded read(std::string_view text);
// Whether `device` has changed enough since `saved` to be written again. A turn's clock counts once a second,
// and a computer player's pause and plan wait for its next move.
bool is_worth_writing(const Device& device, const Device& saved);

// `text` with the checksum that its content calls for, for tools and tests that edit a save.
std::string sealed(std::string text);

}  // namespace cartes::save
