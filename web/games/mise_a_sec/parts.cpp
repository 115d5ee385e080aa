#include "games/mise_a_sec/parts.h"

#include <cmath>

#include "app/card_row.h"
#include "cards/notation.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/card_art.h"

namespace cartes::screens {
namespace {

bool suit_button(Rect box, sec::Choice choice, std::string_view chance) {
  const std::string name = text::choice_name(choice);
  const std::string label = chance.empty() ? name : text::name_and_detail(name, chance);
  const ui::Touch touch = ui::control({.box = box, .label = label, .primary = true});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  const bool color = choice <= sec::Choice::Black;
  ui::fill(box, choice == sec::Choice::Red ? ui::kCardRed : color ? ui::kCardBlack : ui::kText, ui::kRadius);
  if (color) ui::outline(box, ui::faded(ui::kWhite, 0.55F), ui::kRadius, 1.5F);
  Rect inside = box.inset(8, 4).at_most(color ? 120 : 124, chance.empty() ? 32 : 50);
  const Rect pips = inside.cut_left(color ? 40 : 28, 4);
  if (color) {
    const bool red = choice == sec::Choice::Red;
    ui::draw_pip(red ? Suit::Hearts : Suit::Spades, pips.column(0, 2, 0).centered(19, 19), ui::kText);
    ui::draw_pip(red ? Suit::Diamonds : Suit::Clubs, pips.column(1, 2, 0).centered(19, 19), ui::kText);
  } else {
    ui::draw_pip(suit_of(choice), pips.centered(26, 26), ui::suit_color(suit_of(choice)));
  }
  const ui::Color ink = color ? ui::kWhite : ui::kOnGold;
  if (!chance.empty()) ui::label(inside.cut_bottom(19), chance, {.size = 14, .color = ink});
  ui::label(inside, name, {.size = 22, .color = ink});
  return touch.tapped;
}

bool choice_button(Rect box, sec::Choice choice, std::string_view chance) {
  const sec::Question question = question_of(choice);
  if (question == sec::Question::Color || question == sec::Question::Suit)
    return suit_button(box, choice, chance);
  const std::string name = text::choice_name(choice);
  return ui::button(box, question == sec::Question::Rank ? text::rank_index(rank_of(choice)) : name,
                    {.look = ui::Look::Gold, .detail = chance, .name = name, .size = 21});
}

}  // namespace

Rect grid_cell(Rect area, int index, int count, int columns, float gap) {
  const int row = index / columns;
  const int missing = std::max(0, (row + 1) * columns - count);
  const Rect cell = area.row(row, rows_for(count, columns), gap).column(index % columns, columns, gap);
  return cell.moved(missing * (cell.w + gap) / 2, 0);
}

ui::Color color_of(sec::Question question) {
  constexpr std::array kColors{ui::rgb(0xFF8F9C), ui::kWater, ui::kSuccess, ui::rgb(0xC9A2FF), ui::kGold};
  return kColors.at(static_cast<int>(question));
}

void draw_entrance(Rect area, sec::Question question, float amount) {
  constexpr std::array kHands{"AH AS", "3C JD", "4S 8H QC", "AS AH AD AC", "2D 5S 7H TC KH"};
  const Cards cards = *parse_cards(kHands.at(static_cast<int>(question)));
  const float width = std::floor(std::min(area.h * 0.56F, 83.F));
  const Rect box = ui::card_box(area.center(), width);
  const float rest = 1 - amount;
  for (std::size_t index = 0; index < cards.size(); ++index) {
    const float place = index - (cards.size() - 1) / 2.F;
    ui::Transform transform{
        .pivot = box.center(), .offset = {place * width * 1.08F, 0}, .opacity = 2 * amount};
    switch (question) {
      case sec::Question::Color: transform.offset.x += place * rest * area.w; break;
      case sec::Question::Higher: transform.offset.y = -place * area.h * (0.2F + rest); break;
      case sec::Question::Between:
        transform.offset = {transform.offset.x * (0.5F + amount / 2), place == 0 ? -rest * area.h : 0};
        break;
      case sec::Question::Suit:
        transform = {box.center(), {amount, amount}, rest * 6, transform.offset * 0.8F};
        break;
      case sec::Question::Rank:
        transform = {.pivot = box.center() + ImVec2(0, width * 2.4F), .angle = place * 0.2F * amount};
        break;
    }
    const ui::ScopedTransform transformed(transform);
    ui::draw_card(box, cards[index]);
  }
}

void draw_kept_cards(Rect row, const Cards& cards) {
  if (cards.empty()) return;
  row = row.at_most(row_width(cards, std::floor(row.h / ui::kCardShape)), row.h);
  draw_card_row(row, cards);
  ui::report_image(row, text::kept_cards(text::card_names(cards)));
}

float choices_height(const sec::View& view) {
  const std::size_t count = odds(view).size();
  if (count == 2) return ui::is_compact() ? (ui::is_landscape() || ui::safe_area().h > 520 ? 76 : 56) : 96;
  return count == 4 ? (ui::is_compact() ? 122 : 146) : (ui::is_compact() ? 162 : 186);
}

std::optional<sec::Choice> pick_choice(Rect area, const sec::View& view) {
  const std::vector<sec::Odds> open = odds(view);
  const int count = static_cast<int>(open.size());
  std::optional<sec::Choice> picked;
  for (int index = 0; index < count; ++index) {
    const std::string chance = view.options.aid ? text::percent(open[index].winning, cards_left(view)) : "";
    const Rect box = count > 4 ? grid_cell(area, index, count, 5, 6) : grid_cell(area, index, count, 2, kGap);
    if (choice_button(box, open[index].choice, chance)) picked = open[index].choice;
  }
  return picked;
}

float candidates_height(const sec::View& view) { return rows_for(candidates(view).size(), 2) * 52.F - 6; }

std::optional<int> pick_candidate(Rect area, const sec::View& view, const std::vector<Player>& players) {
  const std::vector<int> seats = candidates(view);
  const int count = static_cast<int>(seats.size());
  const int columns = area.h < candidates_height(view) ? 3 : 2;
  const auto [least, most] = would_give(view, winnings(view));
  std::optional<int> picked;
  for (int index = 0; index < count; ++index) {
    const Player& player = players[seats[index]];
    const std::string amount =
        least == most ? "" : text::stake_words(would_drink(view, seats[index], winnings(view)), false);
    if (ui::button(grid_cell(area, index, count, columns, 6),
                   text::face_and_name(player.emoji, text::isolated(player.name)),
                   {.look = ui::Look::Gold, .detail = amount, .name = player.name, .size = 16})) {
      picked = seats[index];
    }
  }
  return picked;
}

Rect draw_references(Rect area, Cards references, float turned, std::string_view holder) {
  constexpr float kSmaller = 0.68F;
  if (references.size() == 2 && references[0].rank() > references[1].rank())
    std::swap(references[0], references[1]);
  const float count = references.size();
  const float width =
      std::floor(std::min({area.h / ui::kCardShape, (area.w - 12 * count) / (1 + kSmaller * count), 210.F}));
  Rect row = area.centered(width * (1 + kSmaller * count) + 12 * count, area.h);
  for (std::size_t index = 0; index < references.size(); ++index) {
    const Rect place = index == 0 ? row.cut_left(width * kSmaller, 12) : row.cut_right(width * kSmaller, 12);
    const Rect box = ui::card_box(place.center(), place.w);
    ui::draw_flipping_card(box, references[index], turned);
    const std::string card = text::card_name(references[index]);
    ui::report_image(box, holder.empty() ? text::your_card(card) : text::card_of(holder, card));
  }
  return ui::card_box(row.center(), width);
}

}  // namespace cartes::screens
