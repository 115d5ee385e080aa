#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.h"

namespace cartes::rami {

enum class ActionKind : std::uint8_t { Draw, Take, Meld, Extend, Swap, Discard, Pass, Undo, Timeout };

// A move of the player whose turn it is.
struct Action {
  ActionKind kind = ActionKind::Draw;
  // Meld: the new meld. Extend: the whole meld as it will stand. Swap, Discard: one card.
  Cards cards;
  int meld = 0;  // Extend, Swap: an index in the table

  bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

// The first word of each kind of move, in the order of ActionKind.
inline constexpr std::array<std::string_view, 9> kVerbs{"draw",    "take", "meld", "extend", "swap",
                                                        "discard", "pass", "undo", "timeout"};

// The console's notation: "draw", "meld 5H JK 7H", "swap 0 6H".
std::string to_text(const Action& action);
std::optional<Action> parse_action(std::string_view text);

}  // namespace cartes::rami
