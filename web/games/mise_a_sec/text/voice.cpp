#include "games/mise_a_sec/text/voice.h"

#include "cards/notation.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::text {
namespace {

using sec::Highlight;

// In the order of Highlight.
constexpr std::array<Phrase, sec::kHighlightCount> kLines{lines_hit,       lines_miss,   lines_called_rank,
                                                          lines_long_shot, lines_streak, lines_tie,
                                                          lines_near_miss, lines_upset,  lines_drought};

std::vector<std::string_view> lines_of(Highlight highlight) {
  return split(kLines.at(static_cast<int>(highlight))(), '\n');
}

}  // namespace

// The line is derived from the history alone, so every phone of a room, and a reloaded one, shows the same.
Text reaction(const sec::View& view) {
  std::array<std::size_t, sec::kHighlightCount> used{};
  const auto is_spent = [&](Highlight highlight) {
    return used.at(static_cast<int>(highlight)) >= lines_of(highlight).size();
  };
  Highlight highlight = Highlight::Hit;
  bool has_line = false;
  for (std::size_t told = 1; told <= view.history.size(); ++told) {
    highlight = highlight_of(view.options, std::span(view.history).first(told));
    if (is_spent(highlight))
      highlight = view.history[told - 1].verdict == sec::Verdict::Right ? Highlight::Hit : Highlight::Miss;
    has_line = !is_spent(highlight);
    ++used.at(static_cast<int>(highlight));
  }
  if (!has_line) return {};
  // An offset keeps two games from starting with the same line.
  const std::size_t start = 7 * view.history.front().player + 3 * view.seats.size() +
                            static_cast<int>(view.history.front().verdict);
  const std::vector<std::string_view> lines = lines_of(highlight);
  Text line(lines[(start + used.at(static_cast<int>(highlight))) % lines.size()]);
  const bool tells_odds =
      highlight == Highlight::LongShot || highlight == Highlight::Upset || highlight == Highlight::CalledRank;
  return tells_odds ? with_chance(line, percent(view.history.back().winning, view.history.back().left))
                    : line;
}

Text moment_words(const sec::Moment& moment, const std::vector<Player>& players) {
  using enum sec::Moment::Kind;
  const Text name = isolated(players.at(moment.seat).name);
  if (moment.kind == Lucky || moment.kind == Unlucky)
    return moment_luck(name, moment.count, moment.total, moment.kind == Lucky);
  if (moment.kind == Crossed) return moment_crossed(name, moment.count);
  if (moment.cards.empty()) return moment_unseen(name, static_cast<int>(moment.kind));
  const Text card = the_card(moment.cards.back());
  if (moment.kind == Believed) return moment_believed(name, isolated(players.at(moment.other).name), card);
  if (moment.kind == Fell) return moment_fell(name, moment.count, card);
  if (moment.kind == DoubleWon || moment.kind == DoubleLost)
    return moment_double(name, moment.kind == DoubleWon, card);
  if (moment.kind == Caught || moment.kind == Proved)
    return (moment.kind == Caught ? moment_caught : moment_proved)(
        name, isolated(players.at(moment.other).name), card);
  // In the order of Moment::Kind.
  static constexpr std::array kAnswers{moment_hit, moment_miss,      moment_called_rank, moment_long_shot,
                                       moment_tie, moment_near_miss, moment_upset};
  return kAnswers.at(static_cast<int>(moment.kind))(name, choice_name(moment.choice), card);
}

}  // namespace cartes::text
