#pragma once

#include <algorithm>
#include <vector>

#include "mise_a_sec/moves.h"
#include "party/game_kind.h"
#include "rami/advice/review.h"
#include "rami/rules/rules_choice.h"
#include "referee/player.h"

// What a phone is told of a room, besides its view of the game.
namespace cartes::room {

// Names a place in the room, whatever its order. It is the `id` of that place's Player.
using ChairId = PersonId;
inline constexpr ChairId kNoChair = 0;

struct Chair {
  Player player;
  Presence presence = Presence::Here;
  // Drunk in the room tonight. Only `Hall::chairs` has them.
  int sips = 0;

  bool operator==(const Chair&) const = default;
};

// The leader's choices. The limit and the advice apply at once, and the rest from the next deal.
struct Rules {
  bool advice = false;
  sec::Options sec;
  rami::RulesChoice rami;

  bool operator==(const Rules&) const = default;
};

// The turns that went by without a player, since they last moved or were told.
struct Missed {
  int timed_out = 0;
  // Played for them: by a computer in Rami, by the leader in Mise à Sec.
  int stood_in = 0;
  // Rami: the first and the last of them in the round on show, or -1.
  int first_turn = -1;
  int last_turn = -1;

  bool operator==(const Missed&) const = default;
};

struct Hall {
  GameKind game = GameKind::Rami;
  Rules rules;
  // How many people the next deal would seat, which sets the clock's default.
  int people = 0;
  // Those of the game on show. They come from its view, and are no field of the frame.
  sec::Options sec_in_play;
  rami::Rules rami_in_play;
  // Who plays the next game, in order.
  std::vector<Chair> chairs;
  // The seats of the game under way or just over. Empty if there is none.
  std::vector<Chair> table;
  ChairId you = kNoChair;
  ChairId leader = kNoChair;
  // The offline phone that holds up the game, or the next deal.
  ChairId awaited = kNoChair;
  // The chairs that people were removed from, for as long as that holds. Only the leader is told.
  std::vector<Player> removed;
  bool is_removed = false;
  int watchers = 0;
  // Counts the games dealt.
  int deal = 0;
  bool is_under_way = false;
  // Between two rounds of a match, whose players stay as they are.
  bool awaits_round = false;
  bool is_timed = false;
  // This phone may play the turn under way: its own, a guest's, or that of someone who stays away.
  bool may_move = false;
  // This phone let too many turns run out, and must say that it is back.
  bool is_absent = false;
  // Nobody is at the table, so neither the clock nor the computers run.
  bool is_paused = false;
  bool may_rename = false;
  // The next game, or the one under way, counts sips.
  bool has_alcohol = false;
  // The room holds an unfinished match, so it is kept longer.
  bool keeps_match = false;
  // The sips from other tables that count towards the limit of this phone's chair.
  int elsewhere = 0;
  Missed missed;

  // Once a game is over.
  int games = 0;
  std::vector<Standing> standings;
  // With this phone's lesson alone. A watcher gets the points without the cards.
  std::vector<rami::FinalHand> hands;
};

inline const Chair* find_chair(const std::vector<Chair>& chairs, ChairId id) {
  for (const Chair& chair : chairs) {
    if (chair.player.id == id) return &chair;
  }
  return nullptr;
}

inline bool leads(const Hall& hall) { return hall.you != kNoChair && hall.you == hall.leader; }
inline bool is_full(const Hall& hall) { return std::ssize(hall.chairs) >= max_players(hall.game); }

inline bool has_enough_players(const Hall& hall) { return std::ssize(hall.chairs) >= min_players(hall.game); }
inline bool is_unfinished(const Hall& hall) { return hall.is_under_way || hall.awaits_round; }
inline bool can_deal(const Hall& hall) { return hall.awaits_round || has_enough_players(hall); }

// With a clock of 0 if it is off.
inline rami::Rules next_rami_rules(const Hall& hall) { return hall.rules.rami.for_people(hall.people); }

// Whether this seat of the table belongs to someone who has left the room, or was removed.
inline bool is_vacant(const Hall& hall, const Chair& seat) {
  return !seat.player.bot && find_chair(hall.chairs, seat.player.id) == nullptr;
}

// A seat of an unfinished Rami game that this phone could take over. Null if there is none.
inline const Chair* seat_on_offer(const Hall& hall) {
  if (hall.game != GameKind::Rami || !is_unfinished(hall) || hall.you == kNoChair ||
      find_chair(hall.table, hall.you) != nullptr)
    return nullptr;
  const auto seat =
      std::ranges::find_if(hall.table, [&](const Chair& each) { return is_vacant(hall, each); });
  return seat == hall.table.end() ? nullptr : &*seat;
}

// Nobody can stand in for a player of Mise à Sec, so the game stops if a removal leaves too few chairs.
constexpr bool removal_stops(GameKind game, std::ptrdiff_t chairs_left) {
  return !facts_of(game).has_computers && chairs_left < min_players(game);
}

// The leader may stop waiting for an offline phone. So may any player, while the leader's is offline too.
inline bool may_go_on(const Hall& hall) {
  const Chair* leader = find_chair(hall.chairs, hall.leader);
  return hall.awaited != kNoChair && hall.you != kNoChair && leader != nullptr &&
         (leads(hall) || leader->presence == Presence::Away);
}

// Of the table's moves in Mise à Sec, the leader may ask for any, and a player for those about their own
// seat.
inline bool is_allowed(const sec::View& view, const sec::Action& action, int seat, bool is_leader) {
  using enum sec::Action::Kind;
  if (is_leader || seat < 0 || action.kind == Join) return is_leader;
  if (action.kind == Redo) return view.last && view.last->player == seat;
  return (action.kind == Skip ? view.player : action.seat) == seat;
}

// What anyone with the code may know before they enter.
struct Invitation {
  GameKind game = GameKind::Rami;
  std::string leader;
  bool is_full = false;
  bool is_under_way = false;
  bool awaits_round = false;
  bool has_alcohol = false;
};

}  // namespace cartes::room
