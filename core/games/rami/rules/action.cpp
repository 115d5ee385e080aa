#include "rami/rules/action.h"

#include <algorithm>
#include <charconv>

#include "cards/notation.h"

namespace cartes::rami {
namespace {

bool has_meld_index(ActionKind kind) { return kind == ActionKind::Extend || kind == ActionKind::Swap; }

bool has_right_card_count(const Action& action) {
  switch (action.kind) {
    case ActionKind::Meld:
    case ActionKind::Extend: return !action.cards.empty();
    case ActionKind::Swap:
    case ActionKind::Discard: return action.cards.size() == 1;
    default: return action.cards.empty();
  }
}

}  // namespace

std::string to_text(const Action& action) {
  std::string text(kVerbs[static_cast<int>(action.kind)]);
  if (has_meld_index(action.kind)) text.append(" ").append(std::to_string(action.meld));
  if (!action.cards.empty()) text.append(" ").append(cartes::to_text(action.cards));
  return text;
}

std::optional<Action> parse_action(std::string_view text) {
  auto words = split(text, ' ');
  std::erase(words, std::string_view());
  if (words.empty()) return std::nullopt;
  const auto verb = std::ranges::find(kVerbs, words[0]);
  if (verb == kVerbs.end()) return std::nullopt;
  Action action{static_cast<ActionKind>(verb - kVerbs.begin())};
  std::size_t next = 1;
  if (has_meld_index(action.kind)) {
    if (words.size() == next) return std::nullopt;
    const std::string_view number = words[next++];
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), action.meld);
    if (error != std::errc() || end != number.data() + number.size()) return std::nullopt;
  }
  for (; next < words.size(); ++next) {
    const auto card = parse_card(words[next]);
    if (!card) return std::nullopt;
    action.cards.push_back(*card);
  }
  if (!has_right_card_count(action)) return std::nullopt;
  return action;
}

}  // namespace cartes::rami
