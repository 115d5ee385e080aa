#include <doctest/doctest.h>

#include "games/list.h"
#include "goofspiel/goofspiel.h"

int main(int count, char** arguments) {
  cartes::install_listed_games();
  cartes::install_game(cartes::goofspiel::game());
  return doctest::Context(count, arguments).run();
}
