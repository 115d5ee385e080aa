// A moment of the replay: the melds, the discard pile and every hand, face up.
#include "games/rami/marlene/review.h"
#include "games/rami/meld_art.h"
#include "games/rami/table/layout.h"
#include "games/rami/text/words.h"

namespace cartes::screens::review {
namespace {

constexpr float kOpenMeldCard = 36;
constexpr float kOpenHandCard = 46;
constexpr float kOpenPileCard = 46;
constexpr float kFeltMargin = 12;

// The cards that `earlier` lacks are marked as new.
void draw_marked_row(Rect box, const Cards& cards, Cards earlier, bool is_meld) {
  const int count = static_cast<int>(cards.size());
  const float width = box.h / ui::kCardShape;
  for (int index = 0; index < count; ++index) {
    const Rect place = card_in_row(box, index, count, width);
    ui::draw_hand_card(place, cards[index], is_meld ? joker_role(cards, index) : ui::JokerRole(),
                       {index + 1 < count ? kCardStep : 1, 1});
    if (std::optional<Cards> rest = rami::without(earlier, {cards[index]})) {
      earlier = std::move(*rest);
    } else {
      mark_as_new(place);
    }
  }
}

void draw_felt_of(ui::List& list, const rami::View& before, const rami::View& now) {
  const float room = list.width() - kOpenPileCard - 3 * kFeltMargin;
  const float height = kOpenMeldCard * ui::kCardShape;
  std::vector<Rect> boxes;
  ImVec2 next;
  for (const Cards& meld : now.table) {
    const float card = std::min(kOpenMeldCard, room / row_width(meld, 1));
    const float width = row_width(meld, card);
    if (next.x > 0 && next.x + width > room) next = {0, next.y + height + kGap};
    boxes.push_back({next.x, next.y, width, card * ui::kCardShape});
    next.x += width + kGap;
  }
  Rect felt =
      list.next(std::max(next.y + height, kOpenPileCard * ui::kCardShape) + 2 * kFeltMargin + 8).inset(4, 4);
  draw_felt({.felt = felt});
  felt = felt.inset(kFeltMargin - 4, kFeltMargin);
  const Rect pile = felt.cut_left(kOpenPileCard, kFeltMargin).cut_top(kOpenPileCard * ui::kCardShape);
  ui::draw_empty_place(pile);
  if (!now.discard.empty())
    draw_marked_row(pile, {now.discard.back()}, now.discard == before.discard ? now.discard : Cards(), false);
  ui::report_image(pile, now.discard.empty() ? text::discard_is_empty()
                                             : text::discard_shows(text::card_name(now.discard.back())));
  for (std::size_t meld = 0; meld < boxes.size(); ++meld) {
    const Rect box = boxes[meld].moved(felt.x, felt.y);
    draw_marked_row(box, now.table[meld], meld < before.table.size() ? before.table[meld] : Cards(), true);
    ui::report_image(box, text::meld_in_full(now.table[meld]));
  }
}

void draw_open_hand(ui::List& list, const Player& player, const Cards& hand, const Cards& earlier,
                    bool plays) {
  const float room = list.width() - 16;
  const float card = hand.empty() ? 0 : std::floor(std::min(kOpenHandCard, room / row_width(hand, 1)));
  Rect box = list.next(card * ui::kCardShape + (hand.empty() ? 34 : 44), 6);
  const std::string name = text::isolated(player.name);
  ui::report(
      {.role = ui::Role::Text,
       .box = box,
       .label = text::review_hand(name, hand.empty() ? text::review_hand_empty() : text::card_names(hand))});
  ui::fill(box, plays ? ui::kRaised : ui::kPanel, ui::kRadius);
  if (plays) ui::outline(box, ui::kGold, ui::kRadius, 1.5F);
  box = box.inset(8, 4);
  Rect head = box.cut_top(26, 6);
  ui::emoji(head.cut_left(26, 6), player.emoji);
  ui::label(head, name, {.size = 15, .align = ui::Align::Left});
  if (!hand.empty())
    draw_marked_row({box.x, box.y, row_width(hand, card), card * ui::kCardShape}, hand, earlier, false);
}

}  // namespace

void draw_open_table(ui::List& list, const Reviewed& reviewed, int turn, const rami::Replay::Moment& now) {
  const rami::Replay::Moment& before = reviewed.replay.before(turn);
  draw_felt_of(list, before.shown, now.shown);
  const int seats = static_cast<int>(now.hands.size());
  for (int steps = 0; steps < seats; ++steps) {
    const int seat = (reviewed.seat + steps) % seats;
    const ui::ScopedId scope(seat);
    draw_open_hand(list, reviewed.players[seat], now.hands[seat], before.hands[seat],
                   seat == reviewed.replay.turns()[turn].seat);
  }
}

}  // namespace cartes::screens::review
