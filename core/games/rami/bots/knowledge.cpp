#include "rami/bots/knowledge.h"

namespace cartes::rami {

Knowledge knowledge_of(const View& view) {
  const int players = static_cast<int>(view.seats.size());
  const int next = (view.seat + 1) % players;
  Knowledge known{.unseen = {kAllFaces, kAllFaces}, .unseen_jokers = view.rules.jokers, .turn = view.turn};
  const auto see = [&](const Cards& cards) {
    for (const Card card : cards) {
      if (card.is_joker()) {
        --known.unseen_jokers;
      } else {
        known.unseen.remove(face_of(card));
      }
    }
  };
  see(view.hand);
  see(view.discard);
  for (const Cards& meld : view.table) see(meld);

  auto& taken = known.taken;
  for (const Event& event : view.history) {
    const Faces faces = bag_of(event.cards).once;
    if (event.kind == EventKind::Took) {
      taken[event.seat].add(faces);
      if (event.turn == view.turn) known.just_taken = faces;
    } else {
      taken[event.seat].remove(faces);
    }
    if (event.kind == EventKind::Discarded && event.seat == next) known.next_threw |= faces;
    if (event.kind == EventKind::Discarded && event.seat == view.seat) known.own_threw |= faces;
  }
  known.next_holds = taken[next].once;
  for (int seat = next; seat != view.seat; seat = (seat + 1) % players) {
    known.rivals.push_back(view.seats[seat]);
    known.unseen.remove(taken[seat].once);
    known.unseen.remove(taken[seat].twice);
  }
  return known;
}

Cards unseen_cards(const Knowledge& known) {
  Cards cards(std::max(known.unseen_jokers, 0), Card::joker());
  for (const Card card : full_deck()) cards.insert(cards.end(), known.unseen.copies_of(face_of(card)), card);
  return cards;
}

}  // namespace cartes::rami
