#include "app/my_tables.h"

#include <charconv>

#include "app/room_gate.h"
#include "cards/notation.h"
#include "platform/family_tables.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

namespace tables = platform::family_tables;
constexpr double kRefreshSeconds = 60;
constexpr float kTablesHeading = 32;
constexpr float kRowMargin = 14;
constexpr float kRowGap = 6;
constexpr ui::TextStyle kTableStatus{.size = 15, .align = ui::Align::Left};
constexpr ui::TextStyle kTableScores{.size = 14, .color = ui::kMuted, .align = ui::Align::Left};
constexpr ui::TextStyle kTableWarning{.size = 13, .color = ui::kError, .align = ui::Align::Left};

std::int64_t number_in(std::string_view digits) {
  std::int64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::string status_words(std::string_view status, std::string_view player) {
  if (status == "your_turn") return text::table_your_turn();
  if (status == "waiting") return text::table_turn_of(text::isolated(player));
  if (status == "round_over") return text::table_round_over();
  if (status == "match_over") return text::table_match_over();
  return status == "lost" ? text::table_lost() : text::waiting_for_players();
}

}  // namespace

std::string table_name(std::string_view name, std::string_view code) {
  return name.empty() ? text::unnamed_table(code) : std::string(name);
}

MyTables::Row MyTables::read_row(std::string_view line) {
  std::vector<std::string_view> fields = split(line, '\t');
  fields.resize(std::max<std::size_t>(fields.size(), tables::kPlayers));
  std::vector<std::string> tags{status_words(fields[tables::kStatus], fields[tables::kTurnOf])};
  if (const int count = static_cast<int>(number_in(fields[tables::kKnocks])))
    tags.push_back(text::knock_count(count));
  if (const int count = static_cast<int>(number_in(fields[tables::kUnreadWords])))
    tags.push_back(text::unread_count(count));
  std::vector<std::string> scores;
  for (std::size_t index = tables::kPlayers; index + 1 < fields.size(); index += 2) {
    const std::string name = text::isolated(fields[index]);
    scores.push_back(fields[index + 1].empty() ? name : text::name_and_total(name, fields[index + 1]));
  }
  const std::int64_t stale_since = number_in(fields[tables::kStaleSince]);
  return {std::string(fields[tables::kCode]),
          table_name(fields[tables::kName], fields[tables::kCode]),
          text::joined(tags, text::kTagSeparator),
          text::joined(scores, text::kTagSeparator),
          stale_since > 0 ? text::table_is_stale(platform::device::date(stale_since)) : "",
          fields[tables::kStatus] == "your_turn"};
}

void MyTables::update(App& app) {
  const bool has_come_up = std::exchange(shown_at_, app.opened_at()) != app.opened_at();
  if (std::exchange(edition_, tables::edition()) != tables::edition() || has_come_up) {
    rows_.clear();
    const std::string lines = tables::lines();
    for (const std::string_view line : split(lines, '\n')) {
      if (!line.empty()) rows_.push_back(read_row(line));
    }
  }
  if (empty() || ui::is_covered() || (!has_come_up && !ui::reached(asked_at_ + kRefreshSeconds))) return;
  asked_at_ = ui::now();
  ui::wake_in(kRefreshSeconds);
  tables::refresh();
}

float MyTables::Row::height(float width) const {
  const auto height_of = [&](const std::string& words, const ui::TextStyle& style) {
    return words.empty() ? 0 : ui::text_height(words, style, width - 2 * kRowMargin);
  };
  return 44 + height_of(status, kTableStatus) + height_of(scores, kTableScores) +
         height_of(warning, kTableWarning);
}

float MyTables::height(float width) const {
  float total = kTablesHeading;
  for (const Row& row : rows_) total += row.height(width) + kRowGap;
  return total;
}

void MyTables::draw(App& app, Rect area) const {
  ui::heading(area.cut_top(kTablesHeading), text::my_tables(),
              {.size = 19, .color = ui::kGold, .align = ui::Align::Left, .title = true}, 2);
  ui::List list(area, text::my_tables());
  for (const Row& row : rows_) {
    const ui::ScopedId scope(static_cast<int>(&row - rows_.data()));
    const Rect box = list.next(row.height(list.width()), kRowGap);
    std::vector<std::string> details{row.status, row.scores, row.warning};
    std::erase(details, "");
    const std::string hint = text::joined(details, text::kTagSeparator);
    const ui::Touch touch = ui::control({.box = box, .label = row.name, .key = "table", .hint = hint});
    const ui::ScopedTransform transformed(ui::press_transform(box, touch));
    ui::fill(box, row.is_my_turn ? ui::kRaised : ui::kPanel, ui::kRadius);
    if (row.is_my_turn) ui::outline(box.inset(1, 1), ui::kGold, ui::kRadius);
    Rect inside = box.inset(kRowMargin, 8);
    Rect title = inside.cut_top(28);
    ui::draw_icon(ui::Icon::Forward, title.cut_right(16, 6).centered(16, 16));
    ui::label(title, row.name, {.size = 19, .align = ui::Align::Left, .title = true});
    const auto draw_line = [&](const std::string& words, const ui::TextStyle& style) {
      if (!words.empty()) ui::label(inside.cut_top(ui::text_height(words, style, inside.w)), words, style);
    };
    ui::TextStyle status = kTableStatus;
    if (row.is_my_turn) status.color = ui::kGold;
    draw_line(row.status, status);
    draw_line(row.scores, kTableScores);
    draw_line(row.warning, kTableWarning);
    if (touch.tapped) app.open(room_gate(app, {.code = row.code}));
  }
}

}  // namespace cartes::screens
