// The game of a room: dealing, moves, time, and who plays for the absent.
#include <algorithm>

#include "cards/lists.h"
#include "room/room.h"
#include "wire/moves.h"

namespace cartes::room {
namespace {

constexpr rami::Level kStandInLevel = rami::Level::Normal;

Seconds to_seconds(Milliseconds time) { return time / 1000; }

bool has_event(const std::vector<rami::Event>& events, rami::EventKind kind) {
  return std::ranges::find(events, kind, &rami::Event::kind) != events.end();
}

void note_missed(Missed& missed, int turn, bool has_timed_out) {
  if (missed.first_turn < 0) missed.first_turn = turn;
  if (std::exchange(missed.last_turn, turn) != turn)
    add_to(has_timed_out ? missed.timed_out : missed.stood_in, 1);
}

}  // namespace

bool Room::keeps_match() const {
  const auto& round = state_.party.state().rami;
  return round && (is_unfinished(*round) || !round->game.rules.is_match());
}

int Room::seat_of(ChairId chair) const { return place_of(state_.table, chair); }

int Room::player() const {
  const PartyState& party = state_.party.state();
  return party.sec ? party.sec->game.view.player : party.rami->game.player;
}

// Without a clock no turn runs out, so staying away is what counts.
bool Room::is_absent(const Member& member) const {
  return member.timeouts >= kTimeoutsBeforeStandIn ||
         (member.stays_away && !member.is_awaited_again && !state_.party.is_rami_timed());
}

bool Room::is_attended() const {
  return std::ranges::any_of(state_.members, [&](const Member& member) {
    return member.connection != kNoConnection && seat_of(member.chair) != kBystander && !is_absent(member);
  });
}

bool Room::may_play(const Member& member, int seat) const {
  if (!has_index(state_.table, seat) || member.chair == kNoChair) return false;
  if (state_.table[seat].id == member.chair) return true;
  const Member* owner = owner_of(state_.table[seat].id);
  return state_.game == GameKind::Sec && member.chair == leader() && (owner == nullptr || owner->stays_away);
}

std::string_view Room::set_rules(const Rules& rules) {
  if (!is_valid(rules.sec)) return error::kBadRules;
  // The leader's phone shows the video that unlocks it.
  if (rules.sec.carte_blanche) state_.party.unlock_carte_blanche();
  state_.party.set_sec_options(rules.sec);
  rami::RulesChoice choice = rules.rami;
  // « clock=0 » among the house rules switches the clock off too.
  if (choice.rules.clock == 0)
    choice = {with(choice.rules, rami::Rule::Clock, state_.party.rami_choice().rules.clock), false};
  state_.party.set_rami_choice(choice);
  state_.advice = rules.advice;
  return {};
}

std::string_view Room::start(const Moment& moment) {
  if (is_under_way()) return error::kGameUnderWay;
  if (state_.party.awaits_next_round()) {
    for (int seat = 0; seat < std::ssize(state_.table); ++seat) {
      if (owner_of(state_.table[seat].id) != nullptr) state_.party.set_stand_in(seat, std::nullopt);
    }
    state_.party.deal_next_round(moment.deal_seed, moment.bot_seed, to_seconds(moment.now));
    state_.first_seat = (state_.first_seat + 1) % static_cast<int>(state_.table.size());
  } else {
    if (std::ssize(state_.chairs) < min_players(state_.game)) return error::kTooFewPlayers;
    deal_first(moment);
  }
  await_everyone(moment.now);
  state_.party.sort_rami_hands();
  ++state_.deal;
  ++state_.revision;
  return {};
}

// No computer plays a new hand for an absence that began before it was dealt.
void Room::await_everyone(Milliseconds now) {
  for (Member& member : state_.members) {
    member.missed.first_turn = member.missed.last_turn = -1;
    if (state_.game != GameKind::Rami || member.connection != kNoConnection) continue;
    member.is_awaited_again = member.stays_away;
    member.away_since = now;
  }
}

// A game, or a match's first round, for those who are seated now.
void Room::deal_first(const Moment& moment) {
  Party& party = state_.party;
  Roster players = state_.chairs;
  const int first = state_.table.empty() ? 0 : seat_following(state_.table, state_.first_seat, players);
  if (state_.game == GameKind::Sec) {
    players[first].deals = true;
    party.start_sec_with(players, {}, moment.deal_seed, to_seconds(moment.now));
  } else {
    rami::Game game =
        rami::deal(static_cast<int>(players.size()), first, moment.deal_seed, party.rami_choice().rules);
    if (are_same_people(state_.table, players)) continue_score_sheet(*party.finished_rami(), game);
    party.start_rami_with(players, std::move(game), moment.bot_seed, to_seconds(moment.now));
  }
  state_.table = state_.chairs;
  state_.first_seat = first;
  state_.first_newcomer = state_.next_chair;
  for (Member& member : state_.members) member.missed = {};
}

void Room::stop() {
  state_.party.abandon(state_.game);
  state_.table.clear();
}

Change Room::move(Member& member, const Request& request, Milliseconds now) {
  if (state_.table.empty()) return {error::kNoGame};
  if (const auto read = wire::read_sec_move(request.move);
      state_.game == GameKind::Sec && read.move && read.move->is_table_action())
    return request.revision == state_.revision ? move_for_table(member, *read.move)
                                               : Change{wire::error_name(Foul::StaleRevision)};
  const bool is_guests_turn = owner_of(state_.table[player()].id) == nullptr && may_play(member, player());
  const int seat = request.seat.value_or(is_guests_turn ? player() : seat_of(member.chair));
  if (!may_play(member, seat)) return {wire::error_name(Foul::NotYourTurn)};

  const auto submit = [&](const auto& read, const auto& referee, auto& events) -> std::string_view {
    if (!read.move) return read.error;
    const Revision seen = request.revision == state_.revision ? referee->revision : -1;
    auto ruling = state_.party.submit(seat, seen, *read.move, to_seconds(now));
    events = std::move(ruling.events);
    return ruling.refusal ? wire::error_name(*ruling.refusal) : "";
  };
  Change change;
  const PartyState& party = state_.party.state();
  change.error = party.sec ? submit(wire::read_sec_move(request.move), party.sec, change.sec_events)
                           : submit(wire::read_rami_move(request.move), party.rami, change.rami_events);
  change.happened = change.error.empty();
  if (Member* owner = owner_of(state_.table[seat].id); change.happened && owner == &member) {
    member.missed = {};
  } else if (owner != nullptr &&
             std::ranges::count(change.sec_events, sec::Event::Kind::Revealed, &sec::Event::kind) > 0) {
    add_to(owner->missed.stood_in, 1);
  }
  if (has_event(change.rami_events, rami::EventKind::TurnStarted) ||
      has_event(change.rami_events, rami::EventKind::RoundEnded))
    member.timeouts = 0;
  return change;
}

Change Room::tick(int elapsed_ms, Milliseconds now) {
  const auto& round = state_.party.state().rami;
  if (!round) return {};
  Member* owner = owner_of(state_.table[player()].id);
  const int turn = round->game.turn;
  Change change{.rami_events = state_.party.tick_rami(elapsed_ms, to_seconds(now)).events};
  // A server draws no frames, so a computer player does all its thinking at once.
  while (change.rami_events.empty() && round->next_tick() == 0)
    change.rami_events = state_.party.tick_rami(0, to_seconds(now)).events;
  change.happened = !change.rami_events.empty();
  if (owner == nullptr || !change.happened) return change;
  const bool has_timed_out = has_event(change.rami_events, rami::EventKind::TimedOut);
  note_missed(owner->missed, turn, has_timed_out);
  if (has_timed_out) owner->timeouts = std::min(owner->timeouts + 1, kTimeoutsBeforeStandIn);
  return change;
}

void Room::place_stand_ins() {
  if (state_.game != GameKind::Rami || !is_under_way()) return;
  const auto is_present = [&](const Player& seat) {
    const Member* owner = owner_of(seat.id);
    return owner != nullptr && !is_absent(*owner);
  };
  // A round needs one person. If all are absent, one keeps their seat, and the round waits for anyone's
  // return.
  bool needs_person = std::ranges::none_of(state_.table, is_present);
  for (int seat = 0; seat < std::ssize(state_.table); ++seat) {
    const Player& chair = state_.table[seat];
    if (chair.bot) continue;
    const bool is_kept =
        is_present(chair) || (owner_of(chair.id) != nullptr && std::exchange(needs_person, false));
    state_.party.set_stand_in(seat, is_kept ? std::nullopt : std::optional(kStandInLevel));
  }
}

// Nobody drinks for an answer that the leader gave in their absence.
void Room::spare_the_absent() {
  if (state_.game != GameKind::Sec || !is_under_way()) return;
  for (int seat = 0; seat < std::ssize(state_.table); ++seat) {
    const int place = place_of(state_.chairs, state_.table[seat].id);
    const Member* owner = owner_of(state_.table[seat].id);
    const Player player = state_.party.state().sec->players[seat];
    const bool abstains = place == kBystander ? player.abstains : state_.chairs[place].abstains;
    const bool is_absent = place == kBystander || (owner != nullptr && owner->stays_away);
    if (abstains != player.abstains || is_absent != player.is_absent)
      state_.party.set_care_in_play(seat, abstains, is_absent);
  }
}

}  // namespace cartes::room
