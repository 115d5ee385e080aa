#pragma once

#include "rami/bots/bot.h"
#include "room/real_games.h"

namespace cartes::room {

inline constexpr std::array kRelatives{"Léa", "Hugo", "Zoé", "Malik"};

inline Subscription subscription_of(int phone) {
  return {"https://push.test/" + std::to_string(phone), {"key", "auth"}};
}

// A family table whose phones are numbered like their seats. Each has subscribed and gone.
struct FamilyRoom : TestRoom {
  explicit FamilyRoom(int people, std::string_view rules = "", bool deals = true) : TestRoom(rami_game()) {
    for (int phone = 0; phone < people; ++phone) {
      REQUIRE(enter(phone, kRelatives.at(phone)) == "");
      if (phone == 0)
        REQUIRE(ask(0, {.kind = Kind::SetRules,
                        .rules = write_rules(rami_game(), rami_rules(rules), RoomPace::Days)}) == "");
      REQUIRE(ask(phone, {.kind = Kind::Notify, .subscription = subscription_of(phone)}) == "");
    }
    if (deals) REQUIRE(ask(0, {.kind = Kind::Start}) == "");
    for (int phone = 0; phone < people; ++phone) drop(phone);
  }

  const FamilyView& family(int phone) { return phones[phone].state.family.value(); }
  ChairId chair(int place) const { return state().table.roster().at(place).chair; }
  int player() const { return state().table.referee()->seats_to_move().front(); }

  std::string enter_by_link(int phone, const std::string& key) {
    open(phone);
    return ask(phone, {.token = token_of(phone), .watch = true, .key = key});
  }

  // One request, in a visit of its own.
  std::string visit(int phone, const Request& request) {
    if (phones[phone].connection == kNoConnection) REQUIRE(enter(phone) == "");
    const std::string refusal = ask(phone, request);
    if (phones[phone].connection != kNoConnection) drop(phone);
    return refusal;
  }

  void play_turn(int phone) {
    REQUIRE(enter(phone) == "");
    const int turn = state().table.turn();
    while (state().table.turn() == turn) {
      const auto view = state().table.update_for(player()).view.as<rami::View>();
      for (const rami::Action& action : decide(view, Level::Greedy, 1))
        REQUIRE(move(phone, to_text(action)) == "");
    }
    drop(phone);
  }

  void play_round() {
    while (state().table.is_playing()) play_turn(player());
  }

  // Lets that time pass, while the push service gives that answer. Returns what it was sent.
  std::vector<Push> deliver(Milliseconds duration, int status = 201, Milliseconds retry_after = 0) {
    std::vector<Push> sent;
    for (const Milliseconds end = now + duration;; wait(std::min(end, server.next_wake()) - now)) {
      for (const Push& push : std::exchange(pushes, {})) {
        sent.push_back(push);
        carry_out(server.pushed({push.id, status, retry_after}, now));
      }
      if (now == end) return sent;
    }
  }

  // Whether a refusal leaves all that is stored as it was.
  void check_refused(int phone, const Request& request, std::string_view error) {
    carry_out(server.wake(now));
    const RoomState before = state();
    CHECK(ask(phone, request) == error);
    CHECK(state() == before);
  }
};

}  // namespace cartes::room
