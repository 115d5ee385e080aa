#include "mise_a_sec/view.h"

#include <algorithm>

#include "cards/lists.h"
#include "mise_a_sec/finale.h"

namespace cartes::sec {

Question question(const View& view) { return view.road ? Question::Higher : view.options.rounds[view.round]; }

Cards references(const View& view) {
  if (view.phase == Phase::Road) return {view.road->cards[step_of(*view.road)]};
  if (view.phase != Phase::Guess) return {};
  const Cards& cards = view.seats[view.player].cards;
  return {cards.end() - references_needed(question(view)), cards.end()};
}

int stake(const View& view) {
  if (view.road) return 1;
  if (view.pyramid) return row_of(static_cast<int>(view.pyramid->cards.size()) - 1);
  return view.options.progressive ? view.round + 1 : 1;
}

int winnings(const View& view) {
  const bool doubled = view.last && view.last->doubled && !view.last->drink;
  return stake(view) * (doubled ? 2 : 1);
}

int cards_left(const View& view) { return kDeckSize - static_cast<int>(view.out.size()) - view.unlisted; }

std::vector<Odds> odds(const View& view) {
  if (view.phase == Phase::Road)
    return {{Choice::Higher, view.road->higher}, {Choice::Lower, view.road->lower}};
  if (view.phase != Phase::Guess && view.phase != Phase::Double) return {};
  Cards left = full_deck();
  std::erase_if(left, [&](Card card) { return contains(view.out, card); });
  const Cards compared = references(view);
  std::vector<Odds> found;
  for (const Choice choice : choices(view.phase == Phase::Guess ? question(view) : Question::Color)) {
    const auto wins = [&](Card card) { return judge(choice, compared, card) == Verdict::Right; };
    found.push_back({choice, static_cast<int>(std::ranges::count_if(left, wins))});
  }
  return found;
}

bool on_water_break(const View& view, int seat) { return view.seats[seat].allowance == 0; }

std::vector<int> candidates(const View& view) {
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (seat != view.player && is_playing(view, seat) && !on_water_break(view, seat)) seats.push_back(seat);
  }
  return seats;
}

std::vector<int> receivers(const View& view) {
  return view.options.carte_blanche ? candidates(view) : std::vector{view.dealer};
}

int would_drink(const View& view, int seat, int due) {
  return std::min(due, view.seats[seat].allowance.value_or(due));
}

Range would_give(const View& view, int due) {
  Range range{due, 0};
  for (const int seat : receivers(view)) {
    const int amount = would_drink(view, seat, due);
    range = {std::min(range.least, amount), std::max(range.most, amount)};
  }
  return {std::min(range.least, range.most), range.most};
}

bool is_stake_uncapped(const View& view) {
  const int due = stake(view);
  return would_drink(view, view.player, due) == due && would_give(view, due).least == due;
}

bool double_can_add(const View& view) {
  return would_give(view, 2 * stake(view)).most > would_give(view, stake(view)).most;
}

std::vector<Ranked> ranking(const View& view, int Seat::* by) {
  std::vector<Ranked> ranked;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    const auto is_ahead = [&](const Seat& other) { return other.*by > view.seats[seat].*by; };
    const int rank = 1 + static_cast<int>(std::ranges::count_if(view.seats, is_ahead));
    ranked.insert(std::ranges::upper_bound(ranked, rank, {}, &Ranked::rank), {seat, rank});
  }
  return ranked;
}

bool is_playing(const View& view, int seat) {
  return !view.seats[seat].has_left && view.seats[seat].first_round <= view.round;
}

int count_present(const View& view) {
  return static_cast<int>(std::ranges::count(view.seats, false, &Seat::has_left));
}

int seat_after(const View& view, int seat) {
  const int count = static_cast<int>(view.seats.size());
  for (int step = 1; step < count; ++step) {
    if (is_playing(view, (seat + step) % count)) return (seat + step) % count;
  }
  return seat;
}

}  // namespace cartes::sec
