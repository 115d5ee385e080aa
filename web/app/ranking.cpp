#include "app/ranking.h"

#include "app/card_row.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

constexpr ui::TextStyle kRankNote{.size = 14, .color = ui::kGold, .align = ui::Align::Left};
constexpr float kRankHeight = 54;
// The shared text has every row, and the picture only these.
constexpr int kMostPictured = 12;

float fraction(const Ranking& ranking, const RecapRow& row) {
  int most = 1;
  for (const RecapRow& other : ranking.rows) most = std::max(most, other.amount);
  return static_cast<float>(std::max(0, row.amount)) / most;
}

std::string faces_of_leaders(const Ranking& ranking) {
  std::string faces;
  for (std::size_t index = 0; index < ranking.rows.size() && index < 3; ++index) {
    if (ranking.rows[index].rank == 1) faces += ranking.rows[index].emoji;
  }
  return faces;
}

void draw_row(ui::List& list, const RecapRow& row, float filled) {
  const float note_height =
      row.note.empty() ? 0 : ui::text_height(row.note, kRankNote, list.width() - 28) + 6;
  Rect box = list.next(kRankHeight + note_height, 6);
  ui::report({.role = ui::Role::Text, .box = box, .label = in_words(row)});
  ui::fill(box, row.rank == 1 ? ui::kRaised : ui::kPanel, ui::kRadius);
  box = box.inset(14, 0);
  Rect line = box.cut_top(kRankHeight);
  ui::label(line.cut_left(18, 2), text::number(row.rank),
            {.size = 16, .color = ui::kMuted, .align = ui::Align::Left});
  ui::emoji(line.cut_left(36, kGap), row.emoji);
  Rect score = line.cut_right(56, kGap).inset(0, 6);
  ui::label(score.cut_bottom(15), row.unit, {.size = 12, .color = ui::kMuted, .align = ui::Align::Right});
  ui::label(score, text::number(row.amount), {.size = 24, .align = ui::Align::Right, .title = true});
  line = line.inset(0, 6);
  ui::progress_bar(line.cut_bottom(10).cut_top(5), filled, ui::kGold);
  ui::label(line, text::isolated(row.name), {.align = ui::Align::Left});
  ui::label(box.cut_top(note_height).moved(0, -4), row.note, kRankNote);
}

void draw_podium(Rect area, const Ranking& ranking, float grown) {
  constexpr std::array kColumns{1, 0, 2};
  constexpr std::array kMetals{ui::kGold, ui::rgb(0xCFD3DA), ui::rgb(0xD9955B)};
  area = area.at_most(270, 150);
  const int count = std::min(3, static_cast<int>(ranking.rows.size()));
  for (int place = 0; place < count; ++place) {
    const RecapRow& row = ranking.rows[place];
    Rect column = area.column(kColumns.at(place), 3, 4).moved(count == 2 ? area.w / 6 : 0, 0);
    const Rect step = column.cut_bottom(std::max(18.F, area.h * (0.62F - 0.13F * row.rank) * grown), 2);
    ui::fill(step, kMetals.at(row.rank - 1), 6);
    ui::glyph(step.center(), text::number(row.rank),
              {.size = std::min(22.F, area.h / 4), .color = ui::kOnGold, .title = true});
    ui::emoji(column.cut_bottom(area.h * 0.48F), row.emoji, row.rank == 1 ? ui::Mood::Happy : ui::Mood::Calm);
  }
}

}  // namespace

std::string in_words(const RecapRow& row) {
  const std::string line = text::ranked(row.rank, row.emoji, text::isolated(row.name), row.value);
  return row.note.empty() ? line : text::ranked_with_note(line, row.note);
}

void draw_ranking_rows(ui::List& list, const Ranking& ranking, float grown) {
  for (const RecapRow& row : ranking.rows) draw_row(list, row, fraction(ranking, row) * grown);
  if (!ranking.story.empty()) list.section(text::story_title());
  for (const StoryLine& line : ranking.story) draw_story_line(list.next(88, 6), line, 16);
}

void draw_story_line(Rect box, const StoryLine& line, float text_size) {
  ui::report({.role = ui::Role::Text, .box = box, .label = line.words});
  ui::fill(box, ui::kPanel, ui::kRadius);
  box = box.inset(12, 6);
  const Rect place = box.cut_left(box.w * (line.cards.size() > 3 ? 0.36F : 0.28F), 10);
  const float widths = line.cards.empty() ? 1 : row_width(line.cards, 1);
  const float width = std::floor(std::min((place.h - 8) / ui::kCardShape, place.w / widths));
  if (line.cards.empty()) ui::draw_card_back(ui::card_box(place.center(), width));
  draw_card_row(place.centered(widths * width + 0.5F, place.h), line.cards);
  ui::label(box, line.words, {.size = text_size, .align = ui::Align::Left});
}

void draw_leaders(Rect area, const Ranking& ranking, double since) {
  const float pop = ui::overshoot(ui::progress(since, 0.45));
  if (ranking.has_podium) return draw_podium(area, ranking, pop);
  const ui::ScopedTransform transformed({.pivot = area.center(), .scale = {pop, pop}});
  ui::glow(area.centered(area.h * 1.2F, area.h), ui::faded(ui::kGold, 0.24F));
  const int count = std::min(3, static_cast<int>(std::ranges::count(ranking.rows, 1, &RecapRow::rank)));
  const Rect faces = area.at_most(count * std::min(84.F, area.h), 84);
  for (int place = 0; place < count; ++place)
    ui::emoji(faces.column(place, count, 0), ranking.rows[place].emoji, ui::Mood::Happy);
}

void share_ranking(App& app, const std::string& title, const Ranking& ranking) {
  std::vector<std::string> lines{text::shared_headline(title, ranking.headline)};
  for (const RecapRow& row : ranking.rows) {
    lines.push_back(in_words(row));
    if (std::ssize(lines) - 1 > kMostPictured) continue;
    platform::share::add_row(text::number(row.rank), row.emoji, row.name, row.value, fraction(ranking, row),
                             row.note);
  }
  if (const int others = static_cast<int>(ranking.rows.size()) - kMostPictured; others > 0)
    platform::share::add_remark(text::and_others(others));
  for (const auto& [words, cards] : ranking.story) {
    lines.push_back(words);
    platform::share::add_remark(words);
    for (const Card card : cards)
      platform::share::add_card(text::rank_index(card.rank()), static_cast<int>(card.suit()));
  }
  platform::share::send(text::joined(lines, "\n"), title, ranking.headline, faces_of_leaders(ranking),
                        app.theme().css_top, app.theme().css_bottom);
}

void offer_download(App& app) {
  const platform::ShareState state =
      ui::is_covered() ? platform::ShareState::Idle : platform::share::take_state();
  if (state != platform::ShareState::Idle) app.open(share_sheet(app, state == platform::ShareState::Copied));
}

}  // namespace cartes::screens
