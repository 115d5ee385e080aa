#include "mise_a_sec/game.h"
#include "mise_a_sec/module.h"
#include "probe.h"
#include "random_moves.h"

namespace cartes::sec {
namespace {

std::string random_move(const Data& view, Random& random) {
  return to_text(legal_move(view.as<View>(), random));
}

void scramble(Data& state, int, Random& random) {
  auto& game = state.as<Game>();
  random.shuffle(game.deck);
  game.random.state = random.next();
}

const bool kHasProbe = conformance::add_probe(kId, {random_move, scramble});

}  // namespace
}  // namespace cartes::sec
