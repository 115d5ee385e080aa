#include "text/save_words.h"

#include <doctest/doctest.h>

#include "games/mise_a_sec/text/words.h"
#include "games/rami/text/words.h"
#include "tables.h"

namespace cartes::text {
namespace {

TEST_CASE("a save is summed up by its games under way, or else by its names") {
  const std::array games{NamedGame{sec::kId, sec_name}, NamedGame{rami::kId, rami_name}};
  Device device = device_with(rami_table());
  CHECK(save_summary(device, games) == "Aucune partie n’est en cours.");
  device.table(sec::kId).rename_player(0, "Zoé ");
  device.table(sec::kId).rename_player(1, "Léa");
  device.table(rami::kId).rename_player(0, "Zoé");
  CHECK(save_summary(device, games) == "Aucune partie n’est en cours.\nÀ table\u00A0: Zoé et Léa.");
  device.table(sec::kId).deal({1});
  device.table(rami::kId).deal({1});
  CHECK(save_summary(device, games) ==
        "Mise à Sec en cours\u00A0: Zoé, Léa et Joueur \u20603.\nRami en cours\u00A0: Zoé et Marlène\u2060.");
}

}  // namespace
}  // namespace cartes::text
