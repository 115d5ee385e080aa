#pragma once

#include "tables.h"

namespace cartes {

// An evening in full swing, with something in every corner of the format. tests/saves/ holds it.
inline Device sample_device() {
  constexpr Seconds kNow = 1'767'225'600;
  Device device = device_with(rami_table());
  device.settings = {.sound = false, .four_colours = true, .coach = false};
  const auto deal = [&](Table& table, const Roster& guests, std::uint64_t seed, const Data& script,
                        Seconds now) {
    REQUIRE(device
                .play(table.traits().id, now,
                      [&](Table&) { return table.deal_to_guests(guests, {seed}, script); })
                .ok());
  };
  const auto act = [&](Table& table, std::string_view moves, Seconds now) {
    for (const std::string_view move : split(moves, ','))
      REQUIRE(device.play(table.traits().id, now, [&](Table&) { return table.play(move); }).ok());
  };

  Table& sec = device.table(sec::kId);
  sec.rename_player(0, "Zoé ");
  sec.rename_player(1, "<b>\"李\\👩‍🦰");
  sec.set_dealer(2);
  set_options(sec, {.rounds = {sec::Question::Color}, .sober = true});
  deal(sec, {{.name = "Zoé"}, {.name = "Hugo"}}, 1, sec::script_of(cards("2S")), kNow);
  act(sec, "guess red", kNow);

  Table& rami = device.table(rami::kId);
  switch_clock(rami, true);
  rami.add_player(Level::Easy);
  const Data round = rami::script_of({.hands = {cards("KD 8C"), cards("6H 2S 3S 4S QD")},
                                      .table = {cards("5H JK 7H")},
                                      .stock = cards("9C TC"),
                                      .opened = {true, true}});
  deal(rami, {{.bot = Level::Expert}, {.name = "Léa"}}, 2, round, kNow);
  act(rami, "draw,discard KD,draw,meld 2S 3S 4S,swap 0 6H", kNow);
  rami.tick(12'345);

  sec.add_player();
  sec.set_abstains(3, true);
  set_options(sec, {{sec::Question::Higher, sec::Question::Rank}, true, true, false, true, true, 10});
  unlock_carte_blanche(sec);
  Roster guests = sec.roster();
  for (Player& guest : guests) guest.chair = kNoChair;
  deal(sec, guests, 3, sec::script_of(cards("7S 7H 4D QC 2H")), kNow + 60);
  act(sec, "guess lower,guess higher,double red", kNow + 90);
  return device;
}

}  // namespace cartes
