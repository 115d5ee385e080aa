#include "rami/assist/recent_moves.h"

#include <ranges>

#include "cards/lists.h"

namespace cartes::rami {
namespace {

void mark(MeldChanges& recent_moves, const Cards& meld, const Cards& added) {
  for (const Card card : added) {
    for (std::size_t place = 0; place < meld.size(); ++place) {
      if (meld[place] != card || (recent_moves.new_cards >> place & 1) != 0) continue;
      recent_moves.new_cards |= 1U << place;
      break;
    }
  }
}

}  // namespace

RecentMoves recent_moves_of(const View& view) {
  const int seats = static_cast<int>(view.seats.size());
  RecentMoves recent_moves{std::vector<LastTurn>(seats), std::vector<MeldChanges>(view.table.size())};
  std::vector<int> latest(seats, -1);
  bool is_recent = true;
  for (const Event& event : std::views::reverse(view.history)) {
    const bool ends_turn = event.kind == EventKind::Discarded || event.kind == EventKind::Passed;
    is_recent = is_recent && !(ends_turn && event.seat == view.seat) && event.turn >= view.turn - seats;
    if (has_index(view.table, event.meld)) {
      if (event.kind == EventKind::Melded) recent_moves.melds[event.meld].owner = event.seat;
      if (is_recent && event.seat != view.seat)
        mark(recent_moves.melds[event.meld], view.table[event.meld], event.cards);
    }
    latest[event.seat] = std::max(latest[event.seat], event.turn);
    if (event.turn != latest[event.seat]) continue;
    LastTurn& turn = recent_moves.turns[event.seat];
    if (event.kind == EventKind::Drew) turn.drew = true;
    if (event.kind == EventKind::Took) turn.took = event.cards.front();
    if (event.kind == EventKind::Discarded) turn.discarded = event.cards.front();
  }
  return recent_moves;
}

}  // namespace cartes::rami
