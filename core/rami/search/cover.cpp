#include "rami/search/cover.h"

namespace cartes::rami {
namespace {

void leave_loose(Cover& cover, Bag& rest, Faces faces) {
  for (const Faces copies : {rest.once & faces, rest.twice & faces}) {
    cover.loose.add(copies);
    cover.loose_points += points_of(copies);
  }
  rest.once &= ~faces;
  rest.twice &= ~faces;
}

}  // namespace

void CoverSearch::search(const Puzzle& puzzle, const Placements& placements) {
  Cover cover{.spare_jokers = puzzle.jokers};
  for (const Pattern& meld : puzzle.table) cover.room += meld.room();
  open_.clear();
  open_.reserve(4 * placements.size());
  for (const Placement& placement : placements) open_.push_back(&placement);
  explore(cover, puzzle.hand, 0);
}

// Jokers may be spent before the swap that recovers them is chosen, so the budget counts the swaps to come.
// Returns the cards that the remaining placements hold.
Faces CoverSearch::drop_unaffordable(int spare_jokers, std::size_t first) {
  int budget = spare_jokers;
  int meld = Placement::kNew;
  int recovered = 0;
  for (auto index = first; index < open_.size() && !open_[index]->is_new(); ++index) {
    if (open_[index]->meld != meld) recovered = 0;
    meld = open_[index]->meld;  // NOLINT(bugprone-signed-char-misuse): a small number, not a character
    for (; recovered < -open_[index]->jokers; ++recovered) ++budget;
  }
  Faces cards = 0;
  auto kept = first;
  for (auto index = first; index < open_.size() && budget >= 0; ++index) {
    if (open_[index]->jokers > budget) continue;
    cards |= open_[index]->cards;
    open_[kept++] = open_[index];
  }
  open_.resize(kept);
  return cards;
}

void CoverSearch::explore(Cover cover, Bag rest, std::size_t first) {
  for (;;) {
    leave_loose(cover, rest, ~drop_unaffordable(cover.spare_jokers, first));
    if (!is_promising(cover)) return;
    if (rest.once == 0) break;
    const Faces card = highest(rest.once);
    const auto end = open_.size();
    for (auto index = first; index < end; ++index) {
      const Placement& placement = *open_[index];
      if ((placement.cards & card) == 0) continue;
      Bag next_rest = rest;
      next_rest.remove(placement.cards);
      for (auto other = first; other < end; ++other) {
        const Placement* candidate = open_[other];
        // With a twin of the card, the earlier placements have been tried with this one already.
        const bool tried = other < index && (candidate->cards & card) != 0;
        const bool same_meld = !placement.is_new() && candidate->meld == placement.meld;
        if ((candidate->cards & ~next_rest.once) == 0 && !tried && !same_meld) open_.push_back(candidate);
      }
      Cover next = cover;
      next.spare_jokers -= placement.jokers;
      next.room += placement.room;
      next.opener = std::min<int>(cover.opener, placement.opener);
      chosen_.push_back(&placement);
      explore(next, next_rest, end);
      chosen_.pop_back();
      open_.resize(end);
      if (!is_promising(cover)) return;
    }
    const auto holds_card = [card](const Placement* placement) { return (placement->cards & card) != 0; };
    open_.erase(std::remove_if(open_.begin() + first, open_.end(), holds_card), open_.end());
  }
  if (cover.spare_jokers >= 0) visit(cover, chosen_);
}

}  // namespace cartes::rami
