#include "rami/assist/news.h"

#include <ranges>

#include "cards/lists.h"

namespace cartes::rami {
namespace {

void mark(MeldNews& news, const Cards& meld, const Cards& added) {
  for (const Card card : added) {
    for (std::size_t place = 0; place < meld.size(); ++place) {
      if (meld[place] != card || (news.fresh >> place & 1) != 0) continue;
      news.fresh |= 1U << place;
      break;
    }
  }
}

}  // namespace

News news_of(const View& view) {
  const int seats = static_cast<int>(view.seats.size());
  News news{std::vector<LastTurn>(seats), std::vector<MeldNews>(view.table.size())};
  std::vector<int> latest(seats, -1);
  bool is_fresh = true;
  for (const Event& event : std::views::reverse(view.history)) {
    const bool ends_turn = event.kind == EventKind::Discarded || event.kind == EventKind::Passed;
    is_fresh = is_fresh && !(ends_turn && event.seat == view.seat) && event.turn >= view.turn - seats;
    if (has_index(view.table, event.meld)) {
      if (event.kind == EventKind::Melded) news.melds[event.meld].owner = event.seat;
      if (is_fresh && event.seat != view.seat)
        mark(news.melds[event.meld], view.table[event.meld], event.cards);
    }
    latest[event.seat] = std::max(latest[event.seat], event.turn);
    if (event.turn != latest[event.seat]) continue;
    LastTurn& turn = news.turns[event.seat];
    if (event.kind == EventKind::Drew) turn.drew = true;
    if (event.kind == EventKind::Took) turn.took = event.cards.front();
    if (event.kind == EventKind::Discarded) turn.threw = event.cards.front();
  }
  return news;
}

}  // namespace cartes::rami
