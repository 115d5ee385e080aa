#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cartes::room {

inline constexpr int kCodeLength = 6;

// A code has six characters, none of which looks like another.
std::string make_code(std::uint64_t chance);
// The code that a person meant by what they typed or pasted: in any case, with any spaces or dashes, or
// within a link. Empty if it cannot be one.
std::optional<std::string> read_code(std::string_view typed);

// What follows `?salon=` in a private link. The secret is in the fragment, which no server or log sees.
std::string with_key(std::string_view code, std::string_view key);
// The secret in a pasted link, or in a fragment alone. Empty if there is none.
std::string read_key(std::string_view typed);

}  // namespace cartes::room
