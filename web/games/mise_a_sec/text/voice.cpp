#include "games/mise_a_sec/text/voice.h"

#include "cards/notation.h"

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

std::vector<Text> award_words(const std::vector<sec::Award>& awards, const std::vector<Player>& players) {
  using enum sec::Award::Kind;
  std::vector<Text> lines;
  for (const sec::Award& award : awards) {
    // Winners with the same figures share a line, which the first of them writes.
    std::vector<Text> names;
    int first = sec::kNobody;
    for (const sec::Award& other : awards) {
      if (other.kind != award.kind || other.count != award.count || other.detail != award.detail) continue;
      if (names.empty()) first = other.seat;
      names.push_back(isolated(players.at(other.seat).name));
    }
    if (first != award.seat) continue;
    const Text name = listed(names);
    if (award.kind == Boldest) {
      lines.push_back(award_boldest(name, static_cast<int>(names.size()), award.count, award.detail != 0));
    } else if (award.kind == Streak) {
      lines.push_back(award_streak(name, award.count));
    } else {
      lines.push_back((award.kind == Luckiest ? award_luckiest : award_unluckiest)(
          name, award.count, decimal(award.detail / 10, award.detail % 10)));
    }
  }
  return lines;
}

}  // namespace cartes::text
