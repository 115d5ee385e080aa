#include "rami/assist/lay_all.h"

#include "rami/rules/meld.h"

namespace cartes::rami {
namespace {

struct Laying {
  Position position;
  Actions moves;

  bool attempt(const Action& move) {
    if (check_play(position, move)) return false;
    play(position, move);
    moves.push_back(move);
    return true;
  }

  // A loose joker is kept, unless it is owed or stands in the way of going out.
  bool may_lay_off(Card card) const {
    return !card.is_joker() || position.jokers_owed > 0 ||
           std::ssize(position.hand) - count_jokers(position.hand) <= 1;
  }

  bool lay_off_one() {
    // The taken card goes first, since it cannot be the one kept for the discard.
    for (const Card card : joined(position.taken ? Cards{*position.taken} : Cards(), position.hand)) {
      for (int meld = 0; may_lay_off(card) && meld < std::ssize(position.table); ++meld) {
        for (const Cards& longer : possible_extensions(position.table[meld], {card}).melds) {
          if (attempt({ActionKind::Extend, longer, meld})) return true;
        }
      }
    }
    return false;
  }
};

std::optional<Laying> laying_of(const Position& position, const std::vector<Cards>& melds) {
  Laying laying{position};
  for (const Cards& meld : melds) laying.attempt({ActionKind::Meld, meld});
  while (laying.lay_off_one()) continue;
  if (check_obligations(laying.position)) return std::nullopt;
  return laying;
}

}  // namespace

Actions lay_all(const Position& position, const std::vector<Group>& groups) {
  std::vector<Cards> melds;
  for (const Group& group : groups) {
    if (group.kind == GroupKind::Meld) melds.push_back(group.cards);
  }
  std::optional<Laying> best = laying_of(position, melds);
  // If every card is in a meld, one must be left out: each is tried.
  for (std::size_t index = 0; melds.size() == groups.size() && index < melds.size(); ++index) {
    for (std::size_t place = 0; place < melds[index].size(); ++place) {
      std::vector<Cards> fewer = melds;
      fewer[index].erase(fewer[index].begin() + static_cast<int>(place));
      std::optional<Laying> other = laying_of(position, fewer);
      if (other && (!best || other->position.hand.size() < best->position.hand.size()))
        best = std::move(other);
    }
  }
  return best ? std::move(best->moves) : Actions();
}

}  // namespace cartes::rami
