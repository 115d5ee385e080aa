#include "games/rami/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

std::vector<std::string> feats_of(const rami::LevelRecord& level) {
  if (level.rounds == 0) return {text::record_none()};
  std::vector<std::string> lines{text::record_rounds(level.wins, level.rounds)};
  if (level.matches > 0) lines.push_back(text::record_matches(level.match_wins, level.matches));
  if (level.wins > 0) lines.push_back(text::record_streak(level.streak, level.best_streak));
  if (level.fewest_turns > 0) lines.push_back(text::record_fewest(level.fewest_turns));
  if (level.dry_wins > 0) lines.push_back(text::record_dry(level.dry_wins));
  return lines;
}

void draw_level(ui::List& list, Level level, const rami::LevelRecord& record) {
  const Player rival = seated({{.bot = level}}).front();
  const ui::TextStyle style{.size = 15, .align = ui::Align::Left};
  const std::string feats = text::joined(feats_of(record), "\n");
  Rect box = list.next(ui::text_height(feats, style, list.width() - 100) + 64);
  ui::fill(box, ui::kPanel, ui::kRadius);
  box = box.inset(12, 10);
  const ui::Mood mood = record.rounds == 0  ? ui::Mood::Calm
                        : record.streak > 0 ? ui::Mood::Sad
                                            : ui::Mood::Sly;
  ui::emoji(box.cut_left(64, 12).cut_top(62), rival.emoji, mood);
  ui::heading(box.cut_top(28, 2), text::level_and_name(text::level_name(level), rival.name),
              {.size = 19, .color = ui::kGold, .align = ui::Align::Left, .title = true}, 2);
  ui::progress_bar(box.cut_bottom(6, 6), static_cast<float>(record.wins) / std::max(1, record.rounds),
                   ui::kGold);
  ui::text(box, feats, style);
}

class RecordScreen : public Screen {
 public:
  explicit RecordScreen(App& owner) : Screen(owner, {}) {}

  void draw() override {
    ui::List list(begin_page(app, text::record_title()).at_most(560, 1e4), text::record_title());
    list.paragraph(text::record_note(), {.size = 14, .color = ui::kMuted, .align = ui::Align::Left});
    for (const Level level : kOfferedLevels) draw_level(list, level, record_of(app).levels[rung_of(level)]);
  }
};

}  // namespace

ScreenPtr rami_record(App& app) { return std::make_unique<RecordScreen>(app); }

}  // namespace cartes::screens
