#pragma once

#include <vector>

#include "ui/card_art.h"

namespace cartes::screens {

// A meld's zone is its index in the table. The other zones are negative.
inline constexpr int kHandZone = -1;
inline constexpr int kDiscardZone = -2;

struct CardPlacement {
  Card card;
  int zone = kHandZone;
  ui::Rect box;
  ui::JokerRole joker_role;
  // The TrackedHand id of a card in the hand; otherwise 0.
  int id = 0;
  // See draw_hand_card.
  ImVec2 uncovered{1, 1};
};

// Animates every visible card from its previous place to its new one, whatever caused the move.
class CardMotion {
 public:
  // Cards that appear come from `source`; those that disappear go to `sink`.
  void expect_change(ui::Rect source, ui::Rect sink);
  void place(const std::vector<CardPlacement>& placements);
  // Animates a face-down card, such as another player's draw.
  void send_face_down(ui::Rect from, ui::Rect to);
  // Draws the card at `box` in this frame, to follow a finger.
  void drag(int index, ui::Rect box);
  void skip();
  // When the layout can be taken as stable after the last change.
  double settles_at() const { return changed_at_ + 0.2; }

  // Draws nothing for a card in flight between zones: draw_flights draws it above everything.
  void draw(int index) const;
  void draw_flights() const;
  bool has_landed(int index) const { return !cards_[index].in_flight(); }
  ui::Rect where(int index) const { return cards_[index].where(); }

 private:
  struct AnimatedCard {
    CardPlacement at;
    ui::Rect from;
    double start = -1e9;
    bool changes_zone = false;
    bool is_face_down = false;

    float travelled() const;
    ui::Rect where() const;
    bool in_flight() const { return changes_zone && travelled() < 1; }
    void draw() const;
  };

  void rematch(const std::vector<CardPlacement>& placements);

  std::vector<AnimatedCard> cards_;
  std::vector<AnimatedCard> leaving_;
  std::vector<int> dragged_;
  ui::Rect source_;
  ui::Rect sink_;
  bool changed_ = false;
  double changed_at_ = 0;
};

}  // namespace cartes::screens
