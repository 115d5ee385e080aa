#pragma once

#include <vector>

#include "ui/card_art.h"

namespace cartes::screens {

// Melds are zones from 0.
inline constexpr int kHandZone = -1;
inline constexpr int kDiscardZone = -2;

struct CardPlacement {
  Card card;
  int zone = kHandZone;
  ui::Rect box;
  ui::JokerRole joker_role;
  // Of a card in the hand; else 0.
  int id = 0;
  // As for draw_hand_card.
  ImVec2 uncovered{1, 1};
};

// Slides every card in sight from where it was to where it now belongs, whatever moved it.
class CardMotion {
 public:
  // Cards that appear come from `source`; those that disappear go to `sink`.
  void expect_change(ui::Rect source, ui::Rect sink);
  void place(const std::vector<CardPlacement>& placements);
  // A card that nobody sees, such as another player's draw.
  void send_hidden(ui::Rect from, ui::Rect to);
  // The card follows a finger.
  void hold(int index, ui::Rect box);
  void skip();
  // Shortly after the last change.
  double settles_at() const { return changed_at_ + 0.2; }

  // Draws nothing for a card that is crossing the table: draw_flights does, above all else.
  void draw(int index) const;
  void draw_flights() const;
  bool has_landed(int index) const { return !cards_[index].in_flight(); }
  ui::Rect where(int index) const { return cards_[index].where(); }

 private:
  struct AnimatedCard {
    CardPlacement at;
    ui::Rect from;
    double start = -1e9;
    bool crossing = false;
    bool hidden = false;

    float travelled() const;
    ui::Rect where() const;
    bool in_flight() const { return crossing && travelled() < 1; }
    void draw() const;
  };

  void rematch(const std::vector<CardPlacement>& placements);

  std::vector<AnimatedCard> cards_;
  std::vector<AnimatedCard> leaving_;
  std::vector<int> held_;
  ui::Rect source_;
  ui::Rect sink_;
  bool changed_ = false;
  double changed_at_ = 0;
};

}  // namespace cartes::screens
