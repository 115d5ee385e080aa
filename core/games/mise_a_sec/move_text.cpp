#include "mise_a_sec/move_text.h"

#include <array>
#include <charconv>

#include "cards/lists.h"
#include "cards/notation.h"
#include "table/errors.h"

namespace cartes::sec {
namespace {

using ActionKind = Action::Kind;

// In the order of Action::Kind.
constexpr std::array<std::string_view, 16> kVerbs{
    "guess", "double", "keep",  "give", "accept",  "challenge", "show",   "claim",
    "call",  "join",   "leave", "skip", "abstain", "redo",      "redraw", "flip"};

// A letter for each argument, in order: a choice, a seat, a target or a place.
std::string_view arguments_of(ActionKind kind) {
  switch (kind) {
    case ActionKind::Guess:
    case ActionKind::Double: return "c";
    case ActionKind::Give:
    case ActionKind::Join:
    case ActionKind::Leave:
    case ActionKind::Abstain:
    case ActionKind::Redraw: return "s";
    case ActionKind::Show: return "p";
    case ActionKind::Claim: return "st";
    case ActionKind::Call: return "sc";
    default: return "";
  }
}

int Action::* number_of(char argument) {
  return argument == 's' ? &Action::seat : argument == 't' ? &Action::target : &Action::place;
}

bool read_number(std::string_view digits, int& number) {
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return error == std::errc() && end == digits.data() + digits.size() && !digits.starts_with('-');
}

}  // namespace

ParsedAction parse_action(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  if (words.empty() || !contains(kVerbs, words[0])) return {.error = error::kUnknownCommand};
  Action action{static_cast<ActionKind>(std::ranges::find(kVerbs, words[0]) - kVerbs.begin())};
  if (action.kind == ActionKind::Join && words.size() > 1)
    return {action, std::string(words[1].begin(), words.back().end())};
  const std::string_view arguments = arguments_of(action.kind);
  if (words.size() != arguments.size() + 1) return {.error = error::kBadArguments};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const char argument = arguments[index];
    if (argument == 'c') {
      const std::optional<Choice> choice = parse_choice(words[index + 1]);
      if (!choice) return {.error = name_of(Refusal::NotAChoice)};
      action.choice = *choice;
    } else if (!read_number(words[index + 1], action.*number_of(argument))) {
      return {.error = argument == 'p' ? name_of(Refusal::NoSuchCard) : "bad_seat"};
    }
  }
  return {action};
}

std::string to_text(const Action& action) {
  std::string text(kVerbs.at(static_cast<int>(action.kind)));
  for (const char argument : arguments_of(action.kind)) {
    text.append(" ").append(argument == 'c' ? std::string(to_text(action.choice))
                                            : std::to_string(action.*number_of(argument)));
  }
  return text;
}

std::string_view name_of(Refusal refusal) {
  static constexpr std::array kNames{
      "bad_players",      "bad_dealer",      "bad_options",   "bad_deck",        "game_over",
      "wrong_phase",      "not_a_choice",    "no_such_seat",  "not_oneself",     "on_water_break",
      "not_playing",      "table_full",      "two_left",      "nothing_to_redo", "no_redraw",
      "already_seated",   "already_claimed", "already_named", "caught_bluffing", "no_such_card",
      "not_playing_along"};
  static_assert(kNames.size() == static_cast<int>(Refusal::NotPlayingAlong) + 1);
  return kNames.at(static_cast<int>(refusal));
}

}  // namespace cartes::sec
