#include "rami/bots/sampler.h"

#include "rami/solver/bit_position.h"

namespace cartes::rami {
namespace {

// An opponent's hand is sampled with one extra card for each turn played, and the worst are then dropped.
// Turns beyond this many improve a hand little.
constexpr int kMostCardsSeen = 7;

// From 0 for a joker to 5 for a card that goes with no other card of the hand.
int uselessness(Card card, const CardMultiset& hand) {
  if (card.is_joker()) return 0;
  const CardMask bit = mask_of(card);
  if ((hand.twice & bit) != 0) return 4;
  if ((completions(hand.once) & bit) != 0) return 1;
  return count(partners(bit) & hand.once) > 1 ? 2 : (partners(bit) & hand.once) != 0 ? 3 : 5;
}

// Returns a hand of `size` cards: the `known` ones, and others removed from the shuffled `pool`.
Cards sample_hand(Cards& pool, const Cards& known, int size, int turns, CardMask unlikely) {
  Cards hand = known;
  hand.resize(std::min<std::size_t>(hand.size(), size));
  const auto known_count = std::ssize(hand);
  const auto is_likely = [&](Card card) {
    return card.is_joker() ? unlikely == 0 : (mask_of(card) & unlikely) == 0;
  };
  while (std::ssize(hand) < size + std::min({turns, size, kMostCardsSeen}) && !pool.empty()) {
    auto next = std::ranges::find_if(pool, is_likely);
    if (next == pool.end()) next = pool.begin();
    hand.push_back(*next);
    pool.erase(next);
  }
  while (std::ssize(hand) > size) {
    const CardMultiset held = multiset_of(hand);
    const auto most_useless = std::ranges::max_element(hand.begin() + known_count, hand.end(), {},
                                                       [&](Card card) { return uselessness(card, held); });
    pool.push_back(*most_useless);
    hand.erase(most_useless);
  }
  return hand;
}

Cards cards_in(CardMultiset multiset) {
  Cards cards;
  for (; multiset.once != 0; multiset.remove(lowest(multiset.once)))
    cards.push_back(highest_card(lowest(multiset.once)));
  return cards;
}

}  // namespace

Game sample_round(const View& view, const Knowledge& known, Card withheld, Random& random) {
  Game game{.table = view.table,
            .discard = view.discard,
            .player = view.player,
            .turn = view.turn,
            .phase = view.phase,
            .jokers_owed = view.jokers_owed,
            .drawn = view.drawn,
            .history = view.history,
            .random = {random.next()},
            .rules = view.rules,
            .opening_melds = view.opening_melds,
            .taken = view.taken,
            .highest_opening = view.highest_opening,
            .has_just_opened = view.has_just_opened};
  game.stock = *without(unseen_cards(known), {withheld});
  random.shuffle(game.stock);
  // An opponent who has opened would have laid these cards, so is unlikely to hold them.
  const CardMask lay_offs = to_bits(view).lay_offs();
  const int players = static_cast<int>(view.seats.size());
  for (int seat = 0; seat < players; ++seat) {
    const auto [cards, opened] = view.seats[seat];
    game.seats.push_back({seat == view.seat ? view.hand
                                            : sample_hand(game.stock, cards_in(known.taken[seat]), cards,
                                                          view.turn / players, opened ? lay_offs : 0),
                          opened});
  }
  random.shuffle(game.stock);
  return game;
}

}  // namespace cartes::rami
