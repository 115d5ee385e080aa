#include "ui/card_art.h"

#include <array>
#include <cmath>
#include <numbers>

#include "packing/pips.h"
#include "text/words.h"
#include "ui/card_pictures.h"
#include "ui/frame.h"
#include "ui/paint.h"
#include "ui/text.h"

namespace cartes::ui {
namespace {

constexpr Color kJokerInk = rgb(0x6B35B8);
constexpr float kFullFaceWidth = 84;

// Coordinates are in hundredths of the card's width.
struct CardFace {
  Rect box;
  Card card;
  Color ink = card.is_joker() ? kJokerInk : suit_color(card.suit());

  Rect at(float x, float y, float width, float height) const {
    const float unit = box.w / 100;
    return Rect::around({box.x + x * unit, box.y + y * unit}, width * unit, height * unit);
  }
  void symbol(float x, float y, float size) const {
    draw_art(card.is_joker() ? pictures::kStar : pictures::kPips.at(static_cast<int>(card.suit())),
             at(x, y, size, size), ink);
  }
  void index(int rank, float x, float y, float size, float room) const {
    glyph(at(x, y, 0, 0).center(), text::rank_index(rank),
          {.size = size * box.w / 100, .color = ink, .title = true}, room * box.w / 100);
  }
  const Art* portrait() const {
    if (card.is_joker()) return &pictures::kJester;
    return card.rank() >= kJack ? &pictures::kCourts.at(card.rank() - kJack) : nullptr;
  }
};

Transform upside_down(ImVec2 center) { return {.pivot = center, .scale = {-1, -1}}; }

void draw_pips(const CardFace& face) {
  if (face.card.rank() == kAce) return face.symbol(50, 70, 50);
  for (const auto [x, y, size] : packing::pips_of(face.card.rank())) {
    const ScopedTransform transformed(y > 71 ? upside_down(face.at(x, y, 0, 0).center()) : Transform{});
    face.symbol(x, y, size);
  }
}

// Draws one half of a double-headed court card.
void draw_court_half(const CardFace& face) {
  const bool is_joker = face.card.is_joker();
  if (!is_joker) draw_art(pictures::kRegalia.at(face.card.rank() - kJack), face.at(50, 40, 56, 60), face.ink);
  draw_art(*face.portrait(), face.at(is_joker ? 50 : 48, 41.2F, 48, 57.6F), face.ink);
  face.symbol(28.5F, 17.5F, 9);
}

void draw_full_face(const CardFace& face) {
  const Rect frame = face.at(50, 70, 56, 120);
  if (face.portrait() != nullptr) fill(frame, rgb(0xFAF0D7), frame.w * 0.05F);
  for (const Transform& transform : {Transform{}, upside_down(face.box.center())}) {
    const ScopedTransform transformed(transform);
    if (!face.card.is_joker()) face.index(face.card.rank(), 12, 15, 23, 19);
    face.symbol(12, face.card.is_joker() ? 15 : 34, 14);
    if (face.portrait() != nullptr) draw_court_half(face);
  }
  if (face.portrait() == nullptr) return draw_pips(face);
  draw_art(pictures::kSash, face.at(50, 70, 56, 14), face.ink);
  outline(frame, rgb(0xD9AE45), frame.w * 0.05F, std::max(1.F, frame.w * 0.02F));
}

}  // namespace

Color suit_color(Suit suit) {
  if (preferences().four_colours && suit == Suit::Diamonds) return rgb(0x1660C4);
  if (preferences().four_colours && suit == Suit::Clubs) return rgb(0x157A3C);
  return is_red(suit) ? kCardRed : kCardBlack;
}

void draw_pip(Suit suit, Rect box, Color color) {
  draw_art(pictures::kPips.at(static_cast<int>(suit)), box, color);
}

void draw_hand_card(Rect box, Card card, JokerRole joker_role, ImVec2 uncovered) {
  const CardFace face{box, card};
  draw_art(pictures::kBlank, box);
  if (joker_role.rank != 0) fill(box.inset(1, 1), faded(kJokerInk, 0.16F), box.w * 0.09F);
  if (uncovered.x < kIndexWidth) return;
  if (joker_role.rank != 0) {
    face.index(joker_role.rank, 24, 26, 44, 40);
    if (joker_role.suit) draw_pip(*joker_role.suit, face.at(24, 62, 30, 30), kJokerInk);
    face.symbol(24, joker_role.suit ? 98 : 62, 32);
  } else if (card.is_joker()) {
    face.symbol(24, 26, 38);
  } else {
    face.index(card.rank(), 24, 26, 44, 40);
    face.symbol(24, 62, 30);
  }
  // The portrait is drawn only where no other card would cut it.
  const Art* portrait = face.portrait();
  const bool is_whole = uncovered.x >= 0.97F;
  if (uncovered.y < 1 || (!is_whole && (portrait == nullptr || joker_role.rank != 0))) return;
  if (portrait == nullptr) return face.symbol(72, 111, 44);
  draw_art(*portrait, is_whole ? face.at(73, 106, 48, 57.6F) : face.at(24, 109, 40, 48), face.ink);
}

void draw_card(Rect box, Card card, JokerRole joker_role) {
  if (box.w < kFullFaceWidth || joker_role.rank != 0) return draw_hand_card(box, card, joker_role);
  draw_art(pictures::kBlank, box);
  draw_full_face({box, card});
}

void draw_card_back(Rect box) { draw_art(pictures::kBack, box); }

void draw_flipping_card(Rect box, Card card, float turned) {
  const float angle = turned * std::numbers::pi_v<float>;
  const float lift = turned < 1 ? 1 + 0.08F * std::sin(angle) : 1;
  const ScopedTransform transformed(
      {.pivot = box.center(), .scale = {std::abs(std::cos(angle)) * lift, lift}});
  if (turned < 0.5F) {
    draw_card_back(box);
  } else {
    draw_card(box, card);
  }
}

void draw_empty_place(Rect box) {
  fill(box, kHollow, box.w * 0.1F);
  outline(box, faded(kWhite, 0.65F), box.w * 0.1F, 1.5F);
}

void outline_card(Rect box, Color color) {
  fill(box, faded(color, 0.2F), box.w * 0.1F);
  outline(box.inset(-2, -2), color, box.w * 0.1F + 2, 3);
}

}  // namespace cartes::ui
