#pragma once

#include <cstddef>
#include <cstdint>

// What can go wrong with a save, for the screens that must explain it.
namespace cartes::save {

inline constexpr std::size_t kMaxBytes = 1'000'000;

// What the stores held at the start.
enum class Finding : std::uint8_t {
  None,
  Repaired,   // A copy was unreadable, and another one took its place.
  Lost,       // A copy was unreadable, and there was no other.
  Unrelated,  // A game was begun while a store was away, and that store holds an earlier one.
  Newer,      // A later build's save was met for the first time.
};

// Why a file cannot be imported.
enum class FileFault : std::uint8_t { TooBig, NotASave, Damaged, Newer };

}  // namespace cartes::save
