#pragma once

#include "room/test_room.h"
#include "tables.h"

// What the phones of a test's room see and play, in the two real games.
namespace cartes::room {

inline const rami::View& round_seen(TestRoom& room, int phone) {
  return room.phones[phone].state.update.view.as<rami::View>();
}
inline const sec::View& sec_seen(TestRoom& room, int phone) {
  return room.phones[phone].state.update.view.as<sec::View>();
}

inline const std::vector<rami::FinalHand>& hands_seen(TestRoom& room, int phone) {
  return room.table(phone).final_hands.as<std::vector<rami::FinalHand>>();
}

inline TableRules rami_rules(std::string_view text, std::optional<bool> timed = {}, bool advice = false) {
  TableRules rules{rami_game().blank(Game::Part::Options), timed, advice};
  rules.options.as<rami::Rules>() = rami::parse_rules(text).value();
  return rules;
}

inline Card a_natural(const Cards& hand) { return *std::ranges::find(hand, false, &Card::is_joker); }
inline std::string a_discard(TestRoom& room, int phone) {
  return "discard " + to_text(a_natural(round_seen(room, phone).hand));
}

inline void pass_turn(TestRoom& room, int phone) {
  REQUIRE(room.move(phone, "draw").empty());
  REQUIRE(room.move(phone, a_discard(room, phone)).empty());
}

}  // namespace cartes::room
