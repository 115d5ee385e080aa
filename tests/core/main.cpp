#include <doctest/doctest.h>

#include "games/list.h"

int main(int count, char** arguments) {
  cartes::install_listed_games();
  return doctest::Context(count, arguments).run();
}
