// What a room tells each phone. Nothing leaves it by any other way.
#include <algorithm>

#include "room/room.h"

namespace cartes::room {

Presence Room::presence_of(const Player& chair) const {
  if (chair.bot) return Presence::Computer;
  const Member* owner = owner_of(chair.id);
  const auto& round = state_.party.state().rami;
  const int seat = seat_of(chair.id);
  if (round && is_under_way() && seat != kBystander && round->players[seat].bot) return Presence::StandIn;
  if (owner == nullptr)
    return place_of(state_.chairs, chair.id) == kBystander ? Presence::Away : Presence::Guest;
  return owner->connection == kNoConnection ? Presence::Away : Presence::Here;
}

// A guest's turn, and the next deal, wait for the leader's phone. Rami waits by its clock, or not at all.
ChairId Room::awaited() const {
  if (is_under_way() && state_.game == GameKind::Rami) return kNoChair;
  const Member* phone = is_under_way() ? owner_of(state_.table[player()].id) : nullptr;
  if (phone == nullptr || phone->stays_away) phone = owner_of(leader());
  return phone != nullptr && phone->connection == kNoConnection && !phone->stays_away ? phone->chair
                                                                                      : kNoChair;
}

// A match keeps its seats from round to round.
int Room::count_next_people() const {
  const auto& round = state_.party.state().rami;
  if (!round || !round->game.rules.is_match() || !is_unfinished(*round)) return count_people(state_.chairs);
  return static_cast<int>(
      std::ranges::count_if(state_.table, [&](const Player& seat) { return owner_of(seat.id) != nullptr; }));
}

Hall Room::hall_for(const Member& member) const {
  const Party& party = state_.party;
  Hall hall{.game = state_.game,
            .rules = {state_.advice, party.sec_options(), party.rami_choice()},
            .people = count_next_people(),
            .you = member.chair,
            .leader = leader(),
            .awaited = awaited(),
            .is_removed = is_removed(member),
            .deal = state_.deal,
            .is_under_way = is_under_way(),
            .awaits_round = party.awaits_next_round(),
            .is_timed = party.is_rami_timed(),
            .may_move = is_under_way() && may_play(member, player()),
            .is_absent = member.timeouts >= kTimeoutsBeforeStandIn,
            .is_paused = is_under_way() && !is_attended(),
            .may_rename = may_rename(member),
            .has_alcohol = has_alcohol(),
            .keeps_match = keeps_match(),
            .elsewhere = totals_at(member.chair).elsewhere,
            .missed = member.missed};
  for (const Removal& removal : state_.removals) {
    if (leads(hall)) hall.removed.push_back(removal.chair);
  }
  const auto add_chairs = [&](std::vector<Chair>& told, std::vector<Player> shown, const Roster& chairs) {
    for (std::size_t place = 0; place < chairs.size(); ++place) {
      shown[place].id = chairs[place].id;
      shown[place].bot = chairs[place].bot;
      if (!chairs[place].bot) shown[place].emoji = chairs[place].emoji;
      told.push_back({std::move(shown[place]), presence_of(chairs[place])});
    }
  };
  // People's names are already clean and distinct; only computers still need theirs.
  const bool has_computers = count_people(state_.chairs) < std::ssize(state_.chairs);
  add_chairs(hall.chairs, has_computers ? seated(state_.chairs) : state_.chairs, state_.chairs);
  add_chairs(hall.table, party.players(state_.game), state_.table);
  for (Chair& chair : hall.chairs) {
    chair.sips = totals_at(chair.player.id).sips;
    // A computer player keeps the name that it has at the table, until the next game.
    const Chair* seat = find_chair(hall.table, chair.player.id);
    if (chair.player.bot && seat != nullptr && is_unfinished(hall)) chair.player = seat->player;
  }
  for (const Member& other : state_.members)
    hall.watchers += other.chair == kNoChair && other.connection != kNoConnection ? 1 : 0;
  if (state_.table.empty() || is_under_way()) return hall;

  hall.games = party.games_tonight(state_.game);
  hall.standings = party.standings(state_.game);
  if (const rami::Game* round = party.finished_rami()) {
    hall.hands = rami::final_hands(*round);
    if (const int seat = seat_of(member.chair); seat != kBystander) {
      hall.hands[seat].missed_turn = rami::review(*round, seat);
    } else {
      for (rami::FinalHand& hand : hall.hands) hand.cards.clear();
    }
  }
  return hall;
}

State Room::state_for(const Member& member, const Change& change) const {
  State state{.revision = state_.revision,
              .seat = place_of(state_.table.empty() ? state_.chairs : state_.table, member.chair),
              .accepted = member.accepted,
              .hall = hall_for(member)};
  const auto show = [&](auto update) {
    update.revision = state_.revision;
    state.update = std::move(update);
  };
  const PartyState& party = state_.party.state();
  if (party.sec) show(party.sec->update_for(state.seat, change.sec_events));
  if (party.rami) show(party.rami->update_for(state.seat, change.rami_events));
  return state;
}

Invitation Room::invitation() const {
  const int place = place_of(state_.chairs, leader());
  return {.game = state_.game,
          .leader = place == kBystander ? "" : state_.chairs[place].name,
          .is_full = std::ssize(state_.chairs) >= max_players(state_.game),
          .is_under_way = is_under_way(),
          .awaits_round = state_.party.awaits_next_round(),
          .has_alcohol = has_alcohol()};
}

}  // namespace cartes::room
