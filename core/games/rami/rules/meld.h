#pragma once

#include <optional>
#include <vector>

#include "cards/card.h"
#include "rami/rules/hand.h"
#include "rami/rules/refusal.h"

// A meld is stored as a plain list of cards: a run from low to high, a set in any order.
namespace cartes::rami {

inline constexpr int kMinMeld = 3;
inline constexpr int kMaxSet = 4;
inline constexpr int kHighAce = kKing + 1;

enum class MeldKind : std::uint8_t { Set, Run };

struct MeldShape {
  MeldKind kind = MeldKind::Set;
  Suit suit = Suit::Spades;  // of a run
  int low = 0;               // a set's rank is both `low` and `high`
  int high = 0;              // kHighAce for an ace after the king
};

// A "place" is a rank in a run, from kAce to kHighAce, since an ace can be low or high.
constexpr Card card_at(int place, Suit suit) { return {place == kHighAce ? kAce : place, suit}; }

// What a meld of `size` cards counts towards an opening. `low` is a set's rank or a run's first place.
constexpr int worth(MeldKind kind, int low, int size) {
  int total = 0;
  for (int index = 0; index < size; ++index) {
    const int place = kind == MeldKind::Set ? low : low + index;
    total += kind == MeldKind::Run && place == kAce ? 1 : rank_points(place == kHighAce ? kAce : place);
  }
  return total;
}

// Returns why these cards, in this order, are not a meld.
std::optional<Refusal> check_meld(const Cards& cards, const Rules& rules = {});
// Returns why `extended` is not the valid `meld` with cards added.
std::optional<Refusal> check_extension(const Cards& meld, const Cards& extended);

// The functions from here to joker_recovered_by need a valid meld.
MeldShape shape_of(const Cards& meld);
int worth(const Cards& meld);
bool is_pure_run(const Cards& meld);
// The cards that recover the joker at `index`: one in a run, any missing suit in a set, none if no joker.
Cards stands_for(const Cards& meld, int index);
// The index of the joker that `card` recovers.
std::optional<int> joker_recovered_by(const Cards& meld, Card card);

// Every distinct meld that some cards can make, lowest first. If there is none, `refusal` says why.
struct PossibleMelds {
  std::vector<Cards> melds;
  std::optional<Refusal> refusal;
};
PossibleMelds possible_melds(const Cards& cards);
PossibleMelds possible_extensions(const Cards& meld, const Cards& added);

}  // namespace cartes::rami
