#include "games/rami/table/opponent_seats.h"

#include "app/session_actions.h"
#include "games/rami/table/banter.h"
#include "games/rami/text/words.h"
#include "ui/cached_draw.h"
#include "ui/card_art.h"
#include "ui/hash.h"

namespace cartes::screens {
namespace {

struct Opponent {
  const Player& player;
  Presence presence;
  int cards;
  rami::LastTurn turn;
  bool is_playing;
  ui::Mood mood;
};

std::uint64_t cache_key_of(const Opponent& opponent) {
  const auto number = [](auto value) { return static_cast<float>(value); };
  const auto card = [&](std::optional<Card> shown) { return number(shown ? shown->index() : -1); };
  return ui::hash_of(opponent.player.name,
                     {number(opponent.presence), number(opponent.cards), number(opponent.turn.drew),
                      card(opponent.turn.took), card(opponent.turn.discarded), number(opponent.is_playing),
                      number(opponent.mood)},
                     ui::hash_of(opponent.player.emoji));
}

void draw_face(Rect box, const Opponent& opponent) {
  const float radius = box.h / 2;
  ui::disc(box.center(), radius, opponent.is_playing ? ui::kGold : ui::kFelt.bottom);
  ui::disc(box.center(), radius - 2.5F, ui::kFelt.sheet);
  ui::emoji(box.inset(3, 3), sign_or_face(opponent.presence, opponent.player.emoji), opponent.mood);
}

void draw_count(ImVec2 center, int cards) {
  ui::disc(center, 11, ui::kOnGold);
  ui::disc(center, 10, cards <= rami::kFewCardsLeft ? ui::kGold : ui::kText);
  ui::glyph(center, text::number(cards), {.size = 13, .color = ui::kOnGold, .title = true}, 16);
}

void draw_held_cards(Rect box, int cards) {
  const float width = std::floor(std::min(box.h * 0.56F, box.w * 0.48F));
  const float spread =
      std::min(0.13F, std::min(1.3F, (box.w - width) / (width * 1.7F)) / std::max(1, cards - 1));
  const Rect card = ui::card_box(box.center() - ImVec2(0, 2), width);
  for (int index = 0; index < cards; ++index) {
    const ui::ScopedTransform transformed({.pivot = {card.center().x, card.bottom() + width * 0.4F},
                                           .angle = (index - (cards - 1) / 2.F) * spread});
    ui::draw_card_back(card);
  }
  draw_count({box.center().x, box.bottom() - 11}, cards);
}

// Draws the card that the opponent picked up, with an up arrow, then their discard, with a down arrow.
void draw_last_turn(Rect box, const rami::LastTurn& turn) {
  const float width = std::floor(box.h / ui::kCardShape);
  const auto draw_step = [&](Rect half, std::optional<Card> card, ui::Icon arrow, ui::Color color) {
    const Rect place = ui::card_box(half.center() - ImVec2(2, 0), width);
    if (card) {
      ui::draw_hand_card(place, *card, {}, {1, 0.6F});
    } else {
      ui::draw_card_back(place);
    }
    const ImVec2 corner{place.right() - 2, place.bottom() - 6};
    ui::disc(corner, 6.5F, color);
    ui::draw_icon(arrow, Rect::around(corner, 11, 11), ui::kOnGold);
  };
  if (turn.drew || turn.took) draw_step(box.column(0, 2, 0), turn.took, ui::Icon::Up, ui::kSuccess);
  if (turn.discarded) draw_step(box.column(1, 2, 0), turn.discarded, ui::Icon::Down, ui::kError);
}

float last_turn_width(float height) { return 2 * (height / ui::kCardShape + 4); }

void draw_name(Rect box, const Opponent& opponent, ui::Align align) {
  const ui::TextStyle style{
      .size = box.w < 70 ? 13.F : 14.F, .color = opponent.is_playing ? ui::kGold : ui::kText, .align = align};
  const std::string name = text::isolated(opponent.player.name);
  // If the name does not fit, only the avatar is shown.
  if (box.w >= 36 && ui::fits(box, name, style)) ui::label(box, name, style);
}

void draw_seated(Rect box, const Opponent& opponent) {
  Rect below = box.cut_bottom(box.h * 0.38F, 2);
  const Rect body = box.at_most(box.h * 2.3F, box.h);
  const Rect face{body.x, body.y, body.h, body.h};
  draw_held_cards({face.right() - 4, body.y, body.w - face.w + 4, body.h}, opponent.cards);
  draw_face(face, opponent);
  below = below.at_most(body.w + 30, below.h);
  draw_last_turn(below.cut_right(last_turn_width(below.h), 1), opponent.turn);
  below = below.at_most(below.w, 22);
  if (below.w > 40) ui::fill(below, ui::faded(ui::kBlack, 0.55F), 11);
  draw_name(below.inset(1, 0), opponent, ui::Align::Center);
}

// With five opponents across a phone, the face stands above the name and the last turn.
void draw_narrow(Rect box, const Opponent& opponent) {
  const Rect turn = box.cut_bottom(box.h * 0.28F, 1);
  const Rect name = box.cut_bottom(18);
  const float side = std::min(box.h + 2, box.w - 8);
  const Rect face = box.centered(side, side);
  draw_face(face, opponent);
  draw_count({face.right() - 3, face.bottom() - 11}, opponent.cards);
  if (ui::fits(name, text::isolated(opponent.player.name), {.size = 13}))
    ui::fill(name, ui::faded(ui::kBlack, 0.55F), 9);
  draw_name(name, opponent, ui::Align::Center);
  draw_last_turn(turn.at_most(last_turn_width(turn.h), turn.h), opponent.turn);
}

void draw_chip(Rect box, const Opponent& opponent) {
  ui::fill(box, ui::kHollow, box.h / 2);
  const Rect face = box.cut_left(box.h);
  draw_face(face, opponent);
  draw_count({box.cut_left(14, 2).x + 3, face.bottom() - 11}, opponent.cards);
  const float height = std::min(box.h - 4, (box.w / 2 - 6) * ui::kCardShape);
  if (height >= 20)
    draw_last_turn(box.cut_right(last_turn_width(height) + 2).centered(last_turn_width(height), height),
                   opponent.turn);
  draw_name(box, opponent, ui::Align::Left);
}

}  // namespace

Rect place_of_seat(const TableLayout& layout, int seats, int seat, int viewer) {
  const std::size_t place = (seat - viewer - 1 + seats) % seats;
  return place < layout.seats.size() ? layout.seats[place] : layout.hand;
}

void draw_opponent_seats(const TableLayout& layout, const rami::View& view,
                         const rami::RecentMoves& recent_moves, const rami::Link& link, int speaker,
                         ui::Mood mood) {
  const int seats = static_cast<int>(view.seats.size());
  for (int seat = 0; seat < seats; ++seat) {
    if (seat == view.seat) continue;
    const Rect box = place_of_seat(layout, seats, seat, view.seat);
    const Opponent opponent{link.players()[seat],   link.presence(seat),
                            view.seats[seat].cards, recent_moves.turns[seat],
                            seat == view.player,    seat == speaker ? mood : mood_of(view, seat)};
    ui::report_image(
        box, with_presence(text::name_with_amount(opponent.player.name, text::card_count(opponent.cards)),
                           opponent.presence));
    if (const ui::CachedDraw cached(cache_key_of(opponent), box); cached.must_paint())
      (box.h <= 60 ? draw_chip : box.w < 108 ? draw_narrow : draw_seated)(box, opponent);
  }
}

}  // namespace cartes::screens
