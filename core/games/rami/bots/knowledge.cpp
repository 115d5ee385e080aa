#include "rami/bots/knowledge.h"

#include <utility>

namespace cartes::rami {

Knowledge knowledge_of(const View& view) {
  Knowledge known{.unseen = {kAllCards, kAllCards},
                  .unseen_jokers = view.rules.jokers,
                  .seat = view.seat,
                  .players = static_cast<int>(view.seats.size()),
                  .turn = view.turn};
  const auto see = [&](const Cards& cards) {
    for (const Card card : cards) known.see(card);
  };
  see(view.hand);
  see(view.discard);
  for (const Cards& meld : view.table) see(meld);

  for (const Event& event : view.history) {
    SeatTrack& track = known.seats[event.seat];
    const CardMask mask = multiset_of(event.cards).once;
    if (event.kind == EventKind::Took) {
      track.note_take(mask);
      if (event.turn == view.turn) known.just_taken = mask;
    } else if (event.kind == EventKind::Discarded || event.kind == EventKind::Passed) {
      if (mask != 0) track.note_discard(mask);
      known.just_thrown = mask;
    } else {
      track.taken.remove(mask);
    }
    if (event.kind == EventKind::Drew) track.declined |= known.just_thrown;
    if (event.kind == EventKind::Melded && !std::exchange(track.opened, true)) track.opened_at = event.turn;
  }
  for (int seat = 0; seat < known.players; ++seat) {
    SeatTrack& track = known.seats[seat];
    track.cards = view.seats[seat].cards;
    track.opened = view.seats[seat].opened;
    if (seat == view.seat) continue;
    known.unseen.remove(track.taken.once);
    known.unseen.remove(track.taken.twice);
  }
  return known;
}

Cards unseen_cards(const Knowledge& known) {
  Cards cards(std::max(known.unseen_jokers, 0), Card::joker());
  for (const Card card : full_deck()) cards.insert(cards.end(), known.unseen.copies_of(mask_of(card)), card);
  return cards;
}

}  // namespace cartes::rami
