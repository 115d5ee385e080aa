#include "rami/assist/picking.h"

#include "cards/lists.h"
#include "rami/solver/card_mask.h"

namespace cartes::rami {
namespace {

// The places of the meld that holds that one; empty for a loose card.
std::vector<int> meld_around(const std::vector<Group>& groups, int place) {
  std::vector<int> places;
  int first = 0;
  for (const Group& group : groups) {
    const int end = first + static_cast<int>(group.cards.size());
    for (int each = first; group.kind == GroupKind::Meld && is_within(place, first, end - 1) && each < end;
         ++each)
      places.push_back(each);
    first = end;
  }
  return places;
}

bool could_share_a_meld(Card one, Card other) {
  return one.is_joker() || other.is_joker() || (partners(mask_of(one)) & mask_of(other)) != 0;
}

}  // namespace

Picking after_tap(const Cards& hand, const std::vector<Group>& groups, Picking picking, int place) {
  const std::vector<int> meld = meld_around(groups, place);
  if (picking.places.empty() && !meld.empty()) return {meld, place};
  if (picking.anchor == place) return {{place}};
  if (picking.anchor >= 0) {
    Cards longer{hand[place]};
    for (const int each : picking.places) longer.push_back(hand[each]);
    const bool is_outside = !contains(picking.places, place);
    if (!is_outside || possible_melds(longer).melds.empty()) {
      if (is_outside && !meld.empty() && !could_share_a_meld(hand[picking.anchor], hand[place]))
        return {meld, place};
      return {{picking.anchor, place}};
    }
  }
  if (std::erase(picking.places, place) == 0) picking.places.push_back(place);
  return {picking.places};
}

int card_to_offer(const Position& position, const std::vector<Group>& groups) {
  const auto fitness = [&](int place) {
    const Card card = position.hand[place];
    if (card == position.taken || (card.is_joker() && position.jokers_owed > 0)) return 3;
    return card.is_joker() ? 0 : meld_around(groups, place).empty() ? 2 : 1;
  };
  int best = 0;
  for (int place = 1; place < std::ssize(position.hand); ++place) {
    if (fitness(place) >= fitness(best)) best = place;
  }
  return best;
}

}  // namespace cartes::rami
