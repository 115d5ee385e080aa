#pragma once

#include "rami/rules/view.h"
#include "rami/solver/card_mask.h"

namespace cartes::rami {

// What everyone has seen of a seat.
struct SeatTrack {
  int cards = 0;
  bool opened = false;
  int opened_at = 0;  // the turn
  int takes = 0;
  CardMultiset taken;  // from the discard pile, and not seen since
  CardMask discarded = 0;
  CardMask declined = 0;                      // thrown by the seat before, and left on the pile
  std::array<CardMask, 3> latest_discards{};  // the last one first

  void note_take(CardMask card) {
    taken.add(card);
    ++takes;
  }
  void note_discard(CardMask card) {
    taken.remove(card);
    discarded |= card;
    latest_discards = {card, latest_discards[0], latest_discards[1]};
  }

  bool operator==(const SeatTrack&) const = default;
};

// Card counting: what a player can deduce from a view.
struct Knowledge {
  CardMultiset unseen;  // cards that may be in the stock or in an opponent's hand
  int unseen_jokers = 0;
  int seat = 0;
  int players = 0;
  int turn = 0;
  CardMask just_taken = 0;
  CardMask just_thrown = 0;  // in the turn before this one
  std::array<SeatTrack, kMaxPlayers> seats;

  // 0 is the player's own seat, and 1 the next.
  const SeatTrack& after(int steps) const { return seats[(seat + steps) % players]; }
  int unseen_count() const { return unseen.size() + unseen_jokers; }
  void see(Card card) {
    if (card.is_joker()) {
      --unseen_jokers;
    } else {
      unseen.remove(mask_of(card));
    }
  }

  bool operator==(const Knowledge&) const = default;
};

Knowledge knowledge_of(const View& view);
Cards unseen_cards(const Knowledge& known);

}  // namespace cartes::rami
