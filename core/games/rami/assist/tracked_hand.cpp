#include "rami/assist/tracked_hand.h"

#include "cards/lists.h"

namespace cartes::rami {

void TrackedHand::update(const Cards& hand, const Ids& played) {
  if (hand == now_.cards) return;
  if (played.empty() && !past_.empty() && past_.back().cards == hand) {
    now_ = std::move(past_.back());
    past_.pop_back();
    return;
  }
  if (!played.empty()) past_.push_back(now_);
  Ids ids;
  for (const Card card : hand) {
    const auto is_free = [&](std::size_t index) {
      return now_.cards[index] == card && !contains(played, now_.ids[index]) &&
             !contains(ids, now_.ids[index]);
    };
    std::size_t index = 0;
    while (index < now_.ids.size() && !is_free(index)) ++index;
    ids.push_back(index < now_.ids.size() ? now_.ids[index] : next_id_++);
  }
  now_ = {hand, std::move(ids)};
}

void TrackedHand::move(const Ids& moved, int place) {
  Hand kept;
  Hand lifted;
  for (std::size_t index = 0; index < now_.ids.size(); ++index) {
    Hand& side = contains(moved, now_.ids[index]) ? lifted : kept;
    side.cards.push_back(now_.cards[index]);
    side.ids.push_back(now_.ids[index]);
  }
  place = std::clamp(place, 0, static_cast<int>(kept.ids.size()));
  kept.cards.insert(kept.cards.begin() + place, lifted.cards.begin(), lifted.cards.end());
  kept.ids.insert(kept.ids.begin() + place, lifted.ids.begin(), lifted.ids.end());
  now_ = std::move(kept);
}

Cards TrackedHand::without(const Ids& played) const {
  Cards kept;
  for (std::size_t index = 0; index < now_.ids.size(); ++index) {
    if (!contains(played, now_.ids[index])) kept.push_back(now_.cards[index]);
  }
  return kept;
}

TrackedHand::Ids TrackedHand::find(const Cards& wanted, const Ids& preferred) const {
  Ids found;
  for (const Card card : wanted) {
    Id best = 0;
    for (std::size_t index = 0; index < now_.ids.size(); ++index) {
      const Id id = now_.ids[index];
      if (now_.cards[index] == card && !contains(found, id) && !contains(preferred, best)) best = id;
    }
    if (best != 0) found.push_back(best);
  }
  return found;
}

}  // namespace cartes::rami
