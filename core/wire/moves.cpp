#include "wire/moves.h"

#include <array>
#include <charconv>

#include "cards/lists.h"
#include "cards/notation.h"

namespace cartes::wire {
namespace {

constexpr std::string_view kBadArguments = "bad_arguments";
// In the order of sec::Action::Kind.
constexpr std::array<std::string_view, 10> kSecVerbs{"guess", "double", "keep",    "give", "join",
                                                     "leave", "skip",   "abstain", "redo", "redraw"};

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words = split(text, ' ');
  std::erase(words, std::string_view());
  return words;
}

ReadMove<sec::Action> read_seat(sec::Action::Kind kind, std::string_view digits) {
  int seat = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seat);
  if (error != std::errc() || end != digits.data() + digits.size() || digits.starts_with('-'))
    return {.error = "bad_seat"};
  return {sec::Action{.kind = kind, .seat = seat}};
}

bool stands_alone(sec::Action::Kind kind) {
  using enum sec::Action::Kind;
  return kind == Keep || kind == Skip || kind == Redo;
}

bool names_a_choice(sec::Action::Kind kind) {
  return kind == sec::Action::Kind::Guess || kind == sec::Action::Kind::Double;
}

}  // namespace

ReadMove<sec::Action> read_sec_move(std::string_view text) {
  using enum sec::Action::Kind;
  const std::vector<std::string_view> words = words_of(text);
  if (words.empty() || !contains(kSecVerbs, words[0])) return {.error = kUnknownCommand};
  const auto kind =
      static_cast<sec::Action::Kind>(std::ranges::find(kSecVerbs, words[0]) - kSecVerbs.begin());
  if (kind == Join && words.size() > 1)
    return {sec::Action{.kind = kind, .name = std::string(words[1].begin(), words.back().end())}};
  if (words.size() != (stands_alone(kind) ? 1 : 2)) return {.error = kBadArguments};
  if (stands_alone(kind)) return {sec::Action{kind}};
  if (!names_a_choice(kind)) return read_seat(kind, words[1]);
  const std::optional<sec::Choice> choice = sec::parse_choice(words[1]);
  if (!choice) return {.error = error_name(sec::Refusal::NotAChoice)};
  return {sec::Action{kind, *choice}};
}

ReadMove<rami::Action> read_rami_move(std::string_view text) {
  if (std::optional<rami::Action> move = rami::parse_action(text)) return {std::move(move)};
  const std::vector<std::string_view> words = words_of(text);
  return {.error = !words.empty() && contains(rami::kVerbs, words[0]) ? kBadArguments : kUnknownCommand};
}

std::string write_move(const sec::Action& move) {
  using enum sec::Action::Kind;
  std::string text(kSecVerbs.at(static_cast<int>(move.kind)));
  if (stands_alone(move.kind)) return text;
  if (move.kind == Join) return text.append(" ").append(move.name);
  return text.append(" ").append(names_a_choice(move.kind) ? std::string(to_text(move.choice))
                                                           : std::to_string(move.seat));
}

std::string_view error_name(Foul foul) {
  static constexpr std::array kNames{"no_such_seat", "stale_revision", "not_your_turn", "computer_seat",
                                     "not_a_move"};
  static_assert(kNames.size() == static_cast<int>(Foul::NotAMove) + 1);
  return kNames.at(static_cast<int>(foul));
}

std::string_view error_name(sec::Refusal refusal) {
  static constexpr std::array kNames{
      "no_game",     "bad_players",  "bad_dealer",      "bad_options", "bad_deck",       "game_over",
      "wrong_phase", "not_a_choice", "no_such_seat",    "not_oneself", "on_water_break", "not_playing",
      "table_full",  "two_left",     "nothing_to_redo", "no_redraw",   "bad_name",       "already_seated"};
  static_assert(kNames.size() == static_cast<int>(sec::Refusal::AlreadySeated) + 1);
  return kNames.at(static_cast<int>(refusal));
}

}  // namespace cartes::wire
