// « Palmarès ».
#include "cards/lists.h"
#include "games/rami/pages/curve.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "rami/puzzles/puzzles.h"

namespace cartes::screens::pages {
namespace {

constexpr ui::TextStyle kRecordNote{.size = 14, .color = ui::kMuted, .align = ui::Align::Left};

std::vector<std::string> feats_of(const rami::LevelRecord& level) {
  if (level.rounds == 0) return {text::record_none()};
  const auto marked = [](const std::string& line, int advised) {
    return advised > 0 ? text::record_advised(line, advised) : line;
  };
  std::vector<std::string> lines{marked(text::record_rounds(level.wins, level.rounds), level.advised_wins)};
  if (level.matches > 0)
    lines.push_back(marked(text::record_matches(level.match_wins, level.matches), level.advised_match_wins));
  if (level.wins > 0) lines.push_back(text::record_streak(level.streak, level.best_streak));
  if (level.fewest_turns > 0) lines.push_back(text::record_fewest(level.fewest_turns));
  if (level.dry_wins > 0) lines.push_back(text::record_dry(level.dry_wins));
  return lines;
}

void draw_feats(ui::List& list, const Player& rival, const rami::LevelRecord& record) {
  const ui::TextStyle style{.size = 15, .align = ui::Align::Left};
  const std::string feats = text::joined(feats_of(record), "\n");
  Rect box = list.next(std::max(84.F, ui::text_height(feats, style, list.width() - 100) + 52));
  ui::fill(box, ui::kPanel, ui::kRadius);
  box = box.inset(12, 10);
  const ui::Mood mood = record.rounds == 0  ? ui::Mood::Calm
                        : record.streak > 0 ? ui::Mood::Sad
                                            : ui::Mood::Sly;
  ui::emoji(box.cut_left(64, 12).cut_top(62), rival.emoji, mood);
  ui::heading(box.cut_top(28, 2), text::level_and_name(text::level_name(*rival.bot), rival.name),
              {.size = 19, .color = ui::kGold, .align = ui::Align::Left, .title = true}, 2);
  ui::text(box, feats, style);
}

void draw_form(ui::List& list, const rami::LevelRecord& level, float grown) {
  const std::string results = results_of(level);
  const std::vector<int> shares = rami::form_curve(results);
  const int rounds = static_cast<int>(shares.size());
  const Curve curve{
      .lines = {{shares}},
      .levels = {{0, text::percentage(0)}, {50, text::percentage(50)}, {100, text::percentage(100)}},
      .first_label = platform::device::short_date(level.sittings.front().began_at),
      .last_label = platform::device::short_date(level.sittings.back().began_at),
      .description =
          text::record_curve_said(rounds, shares.front(), shares.back(), std::ranges::max(shares))};
  const std::vector<ImVec2> points = draw_curve(list.next(190), curve, grown);
  const float radius = rounds > 50 ? 3 : 5;
  for (int round = 0; round < rounds; ++round) {
    if (results[round] == rami::Sitting::kLost) continue;
    ui::disc(points[round], radius, ui::kText);
    if (results[round] == rami::Sitting::kWonWithAdvice)
      ui::disc(points[round], radius * 0.62F, ui::kFelt.bottom);
  }
  list.paragraph(text::record_curve_note(rami::kFormRounds), kRecordNote);
}

std::string puzzles_line(const rami::Record& record) {
  const std::string line = text::record_puzzles(static_cast<int>(record.solved.size()), rami::kPuzzleCount);
  const int hinted = static_cast<int>(
      std::ranges::count_if(record.hinted, [&](int number) { return contains(record.solved, number); }));
  return hinted > 0 ? text::record_hinted(line, hinted) : line;
}

class RecordScreen : public Screen {
 public:
  // It opens on the level that was played last.
  explicit RecordScreen(App& owner) : Screen(owner, {}) {
    const auto last_played = [](const rami::LevelRecord& level) {
      return std::pair(level.sittings.empty() ? 0 : level.sittings.back().began_at, level.rounds);
    };
    const std::vector<rami::LevelRecord>& levels = record_of(owner).levels;
    rung_ = static_cast<int>(std::ranges::max_element(levels, {}, last_played) - levels.begin());
  }

  void draw() override {
    const rami::Record& record = record_of(app);
    ui::List list(begin_page(app, text::record_title()).at_most(560, 1e4), text::record_title());
    std::array<std::string, kOfferedLevels.size()> names;
    std::array<std::string_view, kOfferedLevels.size()> labels;
    for (const Level each : kOfferedLevels)
      labels.at(rung_of(each)) = names.at(rung_of(each)) = text::level_name(each);
    if (const std::optional<int> tapped = ui::segmented_control(list.next(48), labels, rung_)) {
      rung_ = *tapped;
      since_ = ui::now();
    }
    const Player rival = seated({{.bot = kOfferedLevels.at(rung_)}}).front();
    const rami::LevelRecord& level = record.levels[rung_];
    draw_feats(list, rival, level);
    list.section(text::record_curve_title());
    if (results_of(level).size() < 2) {
      list.paragraph(text::record_curve_waits(), kRecordNote);
    } else {
      draw_form(list, level, ui::ease_out(ui::progress(since_, 0.45)));
    }
    if (ui::link_row(list.next(66), text::puzzles_title(), puzzles_line(record))) app.open(puzzle_list(app));
    list.paragraph(text::record_note(), kRecordNote);
  }

 private:
  int rung_ = 0;
  double since_ = ui::now();
};

}  // namespace

ScreenPtr record(App& app) { return std::make_unique<RecordScreen>(app); }

}  // namespace cartes::screens::pages
