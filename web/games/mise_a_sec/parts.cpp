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

float people_height(int count) { return rows_for(count, count > 8 ? 3 : 2) * 52.F - 6; }

std::optional<int> pick_person(Rect area, const sec::Link& link, const std::vector<int>& seats, int due) {
  const sec::View& view = link.view();
  const int count = static_cast<int>(seats.size());
  int columns = 2;
  while (columns < count && rows_for(count, columns) * (kTouchSize + 6) - 6 > area.h) ++columns;
  const auto amount_at = [&](int seat) { return would_drink(view, seat, due); };
  const bool are_equal =
      std::ranges::all_of(seats, [&](int seat) { return amount_at(seat) == amount_at(seats[0]); });
  std::optional<int> picked;
  for (int index = 0; index < count; ++index) {
    const Player& player = link.players()[seats[index]];
    const Rect box = grid_cell(area, index, count, columns, 6);
    const std::string name = text::face_and_name(player.emoji, text::isolated(player.name));
    const std::string amount = are_equal ? "" : text::stake_words(amount_at(seats[index]), false);
    if (ui::button(box, box.w < 80 ? player.emoji : name,
                   {.look = ui::Look::Gold, .detail = amount, .name = player.name, .size = 16})) {
      picked = seats[index];
    }
  }
  return picked;
}

void draw_drink(Rect box, const sec::Link& link, const sec::Drink& drink) {
  const bool sober = link.view().options.sober;
  const std::string sentence = text::drink_words(drink, link.players(), sober);
  if (drink.amount == 0) return draw_consequence(box, sentence);
  const Player& drinker = link.players()[drink.seat];
  ui::report({.role = ui::Role::Text, .box = box, .label = sentence});
  if (box.h < 56) return ui::label(box, sentence, {.size = 20, .color = ui::kGold, .title = true});
  if (drink.starts_water_break)
    ui::label(box.cut_bottom(20), text::on_break_tag(), {.size = 16, .color = ui::kWater});
  box = box.at_most(box.w, std::min(240.F, box.w * 0.46F));
  const Rect who = box.cut_top(box.h * 0.56F);
  ui::label(who, text::face_and_name(drinker.emoji, text::isolated(drinker.name)),
            {.size = std::round(who.h * 0.76F), .title = true});
  ui::label(box, text::drinks_amount(sober, text::stake_words(drink.amount, sober)),
            {.size = std::round(box.h * 0.76F), .color = ui::kGold, .title = true});
}

std::string stand_in_words(const sec::Link& link) {
  const TableView& table = link.session()->table();
  const Player& absent = link.players()[link.view().player];
  const std::string name = text::isolated(absent.name);
  const bool has_left = table.find_chair(absent.chair) == nullptr;
  return table.may_move ? text::answer_for_absent(name, has_left, link.view().options.sober)
                        : text::leader_answers_for(name, has_left);
}

void draw_consequence(Rect box, std::string_view sentence) {
  ui::text(box, sentence, {.size = std::clamp(box.h * 0.22F, 18.F, 38.F), .title = true});
}

// A watcher's screen may be unattended, so it moves on by itself.
bool offer_recap(Rect box, const sec::Link& link, double since) {
  const char* words = link.view().options.sober ? text::see_dare() : text::see_ranking();
  return (!ui::is_television() && ui::button(box, words, {.look = ui::Look::Gold, .size = 20})) ||
         (link.session()->table().only_watches() && ui::reached(since + kReadingSeconds));
}

void draw_turning_card(Rect box, Card card, double since, double suspense) {
  const float tension = ui::progress(since, suspense);
  const ui::ScopedTransform transformed(
      {.pivot = box.center(),
       .angle = std::sin(tension * 47.1F * static_cast<float>(suspense)) * 0.16F * tension * (1 - tension)});
  ui::draw_flipping_card(box, card, ui::ease_in_out(ui::progress(since + suspense, kFlipSeconds)));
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
