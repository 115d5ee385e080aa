#include "rami/bots/knowledge.h"

namespace cartes::rami {

Knowledge knowledge_of(const View& view) {
  const int players = static_cast<int>(view.seats.size());
  const int next = (view.seat + 1) % players;
  Knowledge known{.unseen = {kAllCards, kAllCards}, .unseen_jokers = view.rules.jokers, .turn = view.turn};
  const auto see = [&](const Cards& cards) {
    for (const Card card : cards) {
      if (card.is_joker()) {
        --known.unseen_jokers;
      } else {
        known.unseen.remove(mask_of(card));
      }
    }
  };
  see(view.hand);
  see(view.discard);
  for (const Cards& meld : view.table) see(meld);

  auto& taken = known.taken;
  for (const Event& event : view.history) {
    const CardMask mask = multiset_of(event.cards).once;
    if (event.kind == EventKind::Took) {
      taken[event.seat].add(mask);
      if (event.turn == view.turn) known.just_taken = mask;
    } else {
      taken[event.seat].remove(mask);
    }
    if (event.kind == EventKind::Discarded && event.seat == next) known.next_discarded |= mask;
    if (event.kind == EventKind::Discarded && event.seat == view.seat) known.own_discarded |= mask;
  }
  known.next_holds = taken[next].once;
  for (int seat = next; seat != view.seat; seat = (seat + 1) % players) {
    known.opponents.push_back(view.seats[seat]);
    known.unseen.remove(taken[seat].once);
    known.unseen.remove(taken[seat].twice);
  }
  return known;
}

Cards unseen_cards(const Knowledge& known) {
  Cards cards(std::max(known.unseen_jokers, 0), Card::joker());
  for (const Card card : full_deck()) cards.insert(cards.end(), known.unseen.copies_of(mask_of(card)), card);
  return cards;
}

}  // namespace cartes::rami
