#include "goofspiel/goofspiel.h"

#include "probe.h"
#include "random_moves.h"

namespace cartes::goofspiel {
namespace {

std::string random_move(const Data& view, Random& random) {
  return to_text(Bid{pick(view.as<View>().hand, random)});
}

void scramble(Data& data, int seat, Random& random) {
  auto& state = data.as<State>();
  const auto replace = [&](Card& card) { card = Card::from_index(random.below(kDeckSize)); };
  for (int prize = 0; prize + 1 < std::ssize(state.prizes); ++prize) replace(state.prizes[prize]);
  for (int other = 0; other < std::ssize(state.seats); ++other) {
    if (other == seat) continue;
    std::ranges::for_each(state.seats[other].hand, replace);
    if (state.seats[other].bid) replace(*state.seats[other].bid);
  }
}

const bool kHasProbe = conformance::add_probe(kId, {random_move, scramble});

}  // namespace
}  // namespace cartes::goofspiel
