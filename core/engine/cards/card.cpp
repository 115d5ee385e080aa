#include "cards/card.h"

namespace cartes {

Cards full_deck() {
  Cards deck(kDeckSize);
  for (int index = 0; index < kDeckSize; ++index) deck[index] = Card::from_index(index);
  return deck;
}

}  // namespace cartes
