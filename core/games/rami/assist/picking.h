#pragma once

#include "rami/assist/arrange.h"

// Which cards of a hand are picked, tap after tap. Cards go by their places in the hand.
namespace cartes::rami {

struct Picking {
  std::vector<int> places;
  // The card whose tap has just picked its whole group, or -1.
  int anchor = -1;

  bool operator==(const Picking&) const = default;
};

// A first tap on a meld picks all of it. The next taps go card by card from that first one, so that tapping
// each card of a meld picks that meld too. With no groups, a tap only picks or drops a card.
Picking after_tap(const Cards& hand, const std::vector<Group>& groups, Picking picking, int place);
// The card to offer a player who has picked none: one that is owed, or else the last that is in no meld.
int card_to_offer(const Position& position, const std::vector<Group>& groups);

}  // namespace cartes::rami
