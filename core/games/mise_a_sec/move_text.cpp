#include "mise_a_sec/move_text.h"

#include <array>
#include <charconv>

#include "cards/lists.h"
#include "cards/notation.h"
#include "table/errors.h"

namespace cartes::sec {
namespace {

// In the order of Action::Kind.
constexpr std::array<std::string_view, 10> kVerbs{"guess", "double", "keep",    "give", "join",
                                                  "leave", "skip",   "abstain", "redo", "redraw"};

bool has_no_argument(Action::Kind kind) {
  return kind == Action::Kind::Keep || kind == Action::Kind::Skip || kind == Action::Kind::Redo;
}
bool takes_a_choice(Action::Kind kind) { return kind == Action::Kind::Guess || kind == Action::Kind::Double; }

ParsedAction with_seat(Action::Kind kind, std::string_view digits) {
  int seat = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seat);
  if (error != std::errc() || end != digits.data() + digits.size() || digits.starts_with('-'))
    return {.error = "bad_seat"};
  return {{.kind = kind, .seat = seat}};
}

}  // namespace

ParsedAction parse_action(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  if (words.empty() || !contains(kVerbs, words[0])) return {.error = error::kUnknownCommand};
  const auto kind = static_cast<Action::Kind>(std::ranges::find(kVerbs, words[0]) - kVerbs.begin());
  if (kind == Action::Kind::Join && words.size() > 1)
    return {{kind}, std::string(words[1].begin(), words.back().end())};
  if (words.size() != (has_no_argument(kind) ? 1 : 2)) return {.error = error::kBadArguments};
  if (has_no_argument(kind)) return {{kind}};
  if (!takes_a_choice(kind)) return with_seat(kind, words[1]);
  const std::optional<Choice> choice = parse_choice(words[1]);
  if (!choice) return {.error = name_of(Refusal::NotAChoice)};
  return {{kind, *choice}};
}

std::string to_text(const Action& action) {
  std::string text(kVerbs.at(static_cast<int>(action.kind)));
  if (has_no_argument(action.kind)) return text;
  return text.append(" ").append(takes_a_choice(action.kind) ? std::string(to_text(action.choice))
                                                             : std::to_string(action.seat));
}

std::string_view name_of(Refusal refusal) {
  static constexpr std::array kNames{"bad_players", "bad_dealer",      "bad_options",  "bad_deck",
                                     "game_over",   "wrong_phase",     "not_a_choice", "no_such_seat",
                                     "not_oneself", "on_water_break",  "not_playing",  "table_full",
                                     "two_left",    "nothing_to_redo", "no_redraw",    "already_seated"};
  static_assert(kNames.size() == static_cast<int>(Refusal::AlreadySeated) + 1);
  return kNames.at(static_cast<int>(refusal));
}

}  // namespace cartes::sec
