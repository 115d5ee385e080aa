#include "app/my_tables.h"

#include "app/room_gate.h"
#include "cards/notation.h"
#include "platform/family_tables.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

namespace tables = platform::my_tables;
constexpr double kRefreshSeconds = 60;
constexpr float kTablesHeading = 32;
constexpr float kRowMargin = 14;
constexpr float kRowGap = 6;
constexpr std::array<ui::TextStyle, 3> kLineStyles{
    {{.size = 15, .align = ui::Align::Left},
     {.size = 14, .color = ui::kMuted, .align = ui::Align::Left},
     {.size = 13, .color = ui::kError, .align = ui::Align::Left}}};

std::int64_t number_in(std::string_view digits) {
  std::int64_t number = 0;
  for (const char digit : digits.substr(0, 12)) number = 10 * number + (digit - '0');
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
  Row row{std::string(fields[tables::kCode]), table_name(fields[tables::kName], fields[tables::kCode])};
  row.is_my_turn = fields[tables::kStatus] == "your_turn";
  row.lines.push_back(text::joined(tags, text::kTagSeparator));
  row.lines.push_back(text::joined(scores, text::kTagSeparator));
  if (const std::int64_t since = number_in(fields[tables::kStaleSince]))
    row.lines.push_back(text::table_is_stale(platform::device::date(since)));
  return row;
}

void MyTables::update(App& app) {
  const bool has_come_up = std::exchange(shown_at_, app.opened_at()) != app.opened_at();
  // News comes through the code for rooms, which asks for it as soon as it is there.
  const platform::Download code = platform::rooms::code();
  const bool is_cut_off = has_asked_ && has_failed(code);
  const std::pair edition(tables::edition(), is_cut_off);
  if (std::exchange(edition_, edition) != edition || has_come_up) {
    rows_.clear();
    const std::string lines = tables::lines(is_cut_off);
    for (const std::string_view line : split(lines, '\n')) {
      if (!line.empty()) rows_.push_back(read_row(line));
    }
  }
  if (empty() || ui::is_covered() || (!has_come_up && !ui::reached(asked_at_ + kRefreshSeconds))) return;
  has_asked_ = true;
  asked_at_ = ui::now();
  ui::wake_in(kRefreshSeconds);
  code == platform::Download::Ready ? platform::family_tables::refresh() : platform::rooms::load();
}

float MyTables::Row::height(float width) const {
  float total = 44;
  for (std::size_t line = 0; line < lines.size(); ++line)
    total += ui::text_height(lines[line], kLineStyles[line], width - 2 * kRowMargin);
  return total;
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
    const std::string hint = text::joined(row.lines, text::kTagSeparator);
    const ui::Touch touch = ui::control({.box = box, .label = row.name, .key = "table", .hint = hint});
    const ui::ScopedTransform transformed(ui::press_transform(box, touch));
    ui::fill(box, row.is_my_turn ? ui::kRaised : ui::kPanel, ui::kRadius);
    if (row.is_my_turn) ui::outline(box.inset(1, 1), ui::kGold, ui::kRadius);
    Rect inside = box.inset(kRowMargin, 8);
    Rect title = inside.cut_top(28);
    ui::draw_icon(ui::Icon::Forward, title.cut_right(16, 6).centered(16, 16));
    ui::label(title, row.name, {.size = 19, .align = ui::Align::Left, .title = true});
    for (std::size_t line = 0; line < row.lines.size(); ++line) {
      ui::TextStyle style = kLineStyles[line];
      if (line == 0 && row.is_my_turn) style.color = ui::kGold;
      ui::label(inside.cut_top(ui::text_height(row.lines[line], style, inside.w)), row.lines[line], style);
    }
    if (touch.tapped) app.open(room_gate(app, {.code = row.code}));
  }
}

}  // namespace cartes::screens
