#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace cartes::ui {

// FNV-1a. Unlike Dear ImGui's hash it gives "###" no meaning, so a player's text is safe in it.
inline std::uint64_t hash_of(std::string_view text, std::initializer_list<float> numbers = {},
                             std::uint64_t seed = 0) {
  constexpr std::uint64_t kPrime = 0x100000001B3U;
  std::uint64_t hash = (0xCBF29CE484222325U ^ seed) * kPrime;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * kPrime;
  for (const float number : numbers)
    hash = (std::rotl(hash, 23) ^ std::bit_cast<std::uint32_t>(number)) * kPrime;
  return hash ^ hash >> 32;
}

}  // namespace cartes::ui
