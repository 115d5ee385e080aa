#pragma once

#include "table/game.h"

// What one device is shown of a table. It names no card that is hidden from that device.
namespace cartes {

// Counts the moves and deals at a table. A move names the revision that its player was looking at.
using Revision = std::int64_t;

// What one seat is given after a change.
struct Update {
  Revision revision = 0;
  int seat = kNoSeat;
  Data view;  // Empty if no match is on show.
  std::vector<Data> events;

  bool operator==(const Update&) const = default;
};

enum class Presence : std::uint8_t {
  Here,
  Away,   // Their phone is not connected.
  Guest,  // They have no phone, and play from the leader's.
  Computer,
  StandIn,   // A computer plays for them until they are back.
  Expected,  // How a phone reads Away at a family table, where that is the usual thing.
};

struct Chair : Player {
  Presence presence = Presence::Here;
  int sips = 0;  // Drunk in the room tonight. Only TableView::chairs has them.

  bool operator==(const Chair&) const = default;
};

// The turns that went by without a player, since they last moved or were told.
struct MissedTurns {
  int timed_out = 0;
  int stood_in = 0;  // Played for them, by a computer or by the leader.
  // The first and the last of them in the round on show, or -1.
  int first_turn = -1;
  int last_turn = -1;

  bool operator==(const MissedTurns&) const = default;
};

// As `you` and `leader`: the device plays for every person at the table.
inline constexpr ChairId kEveryChair = -1;

// The defaults are those of a table on one device.
struct TableView {
  const Game* game = nullptr;
  TableRules rules;
  // How many people the next deal would seat, which decides the clock unless someone has chosen.
  int people = 0;
  // Who plays the next match, in order.
  std::vector<Chair> chairs;
  bool has_alcohol = false;  // The next match, or the one under way, counts sips.
  int deal = 0;              // Counts the deals.

  // The match under way or just over. With none, there is no seat.
  std::vector<Chair> seats;
  Data options_in_play;
  bool is_playing = false;
  bool awaits_round = false;  // Between two rounds of a match, whose players stay as they are.
  bool is_timed = false;
  Day day = 0;
  // Set while an ordinary match is unfinished, on show or behind a day's deal: whether it is timed.
  std::optional<bool> unfinished_match_timed;
  // The page may have closed before the end of the match was seen, or the player was not there.
  bool is_end_unseen = false;
  // Someone was shown advice: in the round that is over, and in its match. Only a device's own table knows.
  bool is_round_advised = false;
  bool is_advised = false;
  // Once a round is over.
  int games = 0;
  std::vector<Standing> standings;
  Data final_hands;

  // What this device may do.
  ChairId you = kEveryChair;
  ChairId leader = kEveryChair;
  bool may_move = true;  // It may play the turn under way: its own, a guest's, or an absent player's.
  bool may_rename = true;
  bool may_ask_advice = true;
  bool can_pause = true;      // The match waits while it is out of sight, and its computers can be hurried.
  bool can_reopen = true;     // After a reload, the device's own save brings it back.
  bool keeps_record = true;   // Its rounds count in the device's record, with the coach and the day's deal.
  bool has_lobby = false;     // Other phones meet here: there are invitations and reactions.
  bool signals_turn = false;  // The session itself tells the player that it is their turn.
  bool is_over_days = false;  // A family table: there is no clock, and people come and go between turns.
  bool has_recap = true;      // Without one, the table closes at the end of its round.

  // Absence. None of it happens on one device.
  ChairId awaited = kNoChair;   // The absent player who holds up the game, or the next deal.
  std::vector<Player> removed;  // The chairs whose people may not sit again. Only the leader is told.
  bool is_removed = false;
  int watchers = 0;
  bool is_absent = false;    // This phone let too many turns run out, and must say that it is back.
  bool is_paused = false;    // Nobody is at the table, so neither the clock nor the computers run.
  bool is_behind = false;    // The next match has begun, but this phone has yet to see the last one's end.
  bool keeps_match = false;  // The room holds an unfinished match, so it is kept longer.
  int elsewhere = 0;         // The sips from other tables that count towards this phone's limit.
  MissedTurns missed;

  const GameTraits& traits() const { return game->traits; }
  bool leads() const { return you != kNoChair && you == leader; }
  bool only_watches() const { return you == kNoChair; }
  bool plays_all_seats() const { return you == kEveryChair; }
  bool is_unfinished() const { return is_playing || awaits_round; }
  bool is_next_timed() const { return rules.is_timed(people); }
  bool is_full() const { return std::ssize(chairs) >= traits().max_players; }
  bool has_enough_players() const { return std::ssize(chairs) >= traits().min_players; }
  bool can_deal() const { return awaits_round || has_enough_players(); }
  bool may_deal() const { return leads() || (is_over_days && !only_watches() && !seats.empty()); }

  // These give null if there is none.
  const Chair* find_chair(ChairId chair) const;
  const Chair* find_seat(ChairId chair) const;
  // A seat that someone has left to a computer, and that this phone could take over.
  const Chair* seat_on_offer() const;
  // The leader may stop waiting for an offline phone. So may any player, while the leader's is offline too.
  bool may_stop_waiting() const;
  // Whether this device may ask for a move out of turn that is about that seat.
  bool may_ask_for(int seat) const;
};

// With no computer to stand in, a match stops if a removal leaves too few chairs.
inline bool removal_stops(const GameTraits& traits, std::ptrdiff_t chairs_left) {
  return !traits.has_computers && chairs_left < traits.min_players;
}

struct Snapshot {
  Update update;
  TableView table;
};

}  // namespace cartes
