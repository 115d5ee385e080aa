#include "games/rami/pages/counted_hands.h"

#include "app/card_row.h"
#include "games/rami/text/words.h"

namespace cartes::screens::pages {
namespace {

constexpr double kFirstTurnSeconds = 0.35;
constexpr double kSecondsBetweenCards = 0.09;
constexpr double kTurnSeconds = 0.25;
constexpr float kLargestCountedCard = 52;
constexpr float kCountedHeadHeight = 58;

// Returns the points of the cards that are face up, or nothing once they all are.
std::optional<int> turn_over(Rect box, const Cards& cards, float width, const rami::Rules& rules,
                             double start) {
  const int count = static_cast<int>(cards.size());
  box.w = row_width(cards, width);
  Cards shown;
  for (int index = 0; index < count; ++index) {
    const Rect place = card_in_row(box, index, count, width);
    const float turned = ui::progress(start + index * kSecondsBetweenCards, kTurnSeconds);
    const ui::ScopedTransform transformed({.pivot = place.center(), .scale = {std::abs(1 - 2 * turned), 1}});
    if (turned < 0.5F) {
      ui::draw_card_back(place);
      continue;
    }
    ui::draw_hand_card(place, cards[index], {}, {index + 1 < count && turned == 1 ? kCardStep : 1, 1});
    shown.push_back(cards[index]);
  }
  return shown.size() == cards.size() ? std::nullopt : std::optional(rami::points(shown, rules));
}

void draw_counted_hand(ui::List& list, const RecapRow& row, const rami::Rules& rules, double start) {
  const float width =
      row.cards.empty()
          ? 0
          : std::floor(std::min(kLargestCountedCard, (list.width() - 24) / row_width(row.cards, 1)));
  const ui::TextStyle note{.size = 13.5F, .color = ui::kGold, .align = ui::Align::Left};
  const float note_height = row.note.empty() ? 0 : ui::text_height(row.note, note, list.width() - 140);
  const float head_height = std::max(kCountedHeadHeight, note_height + 36);
  Rect box = list.next(head_height + (row.cards.empty() ? 0 : width * ui::kCardShape + 10), 6);
  ui::report({.role = ui::Role::Text,
              .box = box,
              .label = row.cards.empty()
                           ? in_words(row)
                           : text::ranked_with_cards(in_words(row), text::card_names(row.cards))});
  ui::fill(box, row.rank == 1 ? ui::kRaised : ui::kPanel, ui::kRadius);
  if (row.rank == 1) ui::outline(box, ui::kGold, ui::kRadius, 1.5F);
  box = box.inset(12, 0);
  Rect head = box.cut_top(head_height).inset(0, 6);
  const std::optional<int> so_far =
      turn_over(box.cut_top(width * ui::kCardShape), row.cards, width, rules, start);
  ui::emoji(head.cut_left(44, kGap), row.emoji,
            row.rank == 1 ? ui::Mood::Happy
            : so_far      ? ui::Mood::Worried
                          : ui::Mood::Sad);
  Rect score = head.cut_right(60, 4).at_most(60, 46);
  ui::label(score.cut_bottom(15), row.unit, {.size = 12, .color = ui::kMuted, .align = ui::Align::Right});
  ui::label(score, text::number(so_far.value_or(row.amount)),
            {.size = 26, .align = ui::Align::Right, .title = true});
  if (const Rect line = head.cut_bottom(note_height); !so_far) ui::label(line, row.note, note);
  ui::label(head, text::isolated(row.name), {.align = ui::Align::Left});
}

}  // namespace

void draw_counted_hands(ui::List& list, const Ranking& ranking, const rami::Rules& rules, double since) {
  double start = since + kFirstTurnSeconds;
  for (const RecapRow& row : ranking.rows) {
    draw_counted_hand(list, row, rules, start);
    if (!row.cards.empty()) start += kTurnSeconds;
  }
}

}  // namespace cartes::screens::pages
