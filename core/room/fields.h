#pragma once

#include "room/request.h"
#include "save/people_fields.h"
#include "save/rami_fields.h"
#include "save/sec_fields.h"

// The form of a room's frames. A change that an older phone cannot read is a new protocol.
namespace cartes::save {

template <>
inline constexpr std::string_view kWords<Presence> = "here away guest computer stand_in";
template <>
inline constexpr std::string_view kWords<room::Reaction> = "bravo laugh wow ouch hurry thanks";
template <>
inline constexpr std::string_view kWords<room::Request::Kind> =
    "hello move order react sit leave back abstain roll_call take_seat report seen go_on "
    "start stop add remove place rules readmit";

template <Json Archive>
void serialize(Archive& archive, room::Rules& rules) {
  sparse_field(archive, "timed", rules.rami.timed);
  optional_field(archive, "advice", rules.advice);
  optional_field(archive, "sec", rules.sec);
  sparse_field(archive, "rami", rules.rami.rules);
}

template <Json Archive>
void serialize(Archive& archive, Drunk& drunk) {
  optional_field(archive, "on_phone", drunk.on_phone);
  optional_field(archive, "in_rooms", drunk.in_rooms);
  if constexpr (Archive::is_loading::value) {
    for (const int sips : {drunk.on_phone, drunk.in_rooms}) JsonInput::expect(sips >= 0 && sips <= kMaxTotal);
  }
}

template <Json Archive>
void serialize(Archive& archive, room::Request& request) {
  using enum room::Request::Kind;
  field(archive, "type", request.kind);
  const room::Request::Kind kind = request.kind;
  if (kind == Hello) {
    field(archive, "protocol", request.protocol);
    // Another protocol may have other fields.
    if (request.protocol != room::kProtocol) return;
    field(archive, "token", request.token);
    optional_field(archive, "watch", request.watch);
  }
  if (kind != Hello) sparse_field(archive, "id", request.id);
  if (kind == Hello || kind == Sit) sparse_field(archive, "drunk", request.drunk);
  if (kind == Report) serialize(archive, request.known);
  if constexpr (Archive::is_loading::value)
    JsonInput::expect(request.id >= 0 && request.id < room::kCountLimit && request.drunk >= 0);
  const bool names_someone = kind == Hello || kind == Sit || kind == Add;
  if (names_someone) optional_field(archive, "name", request.name);
  if (names_someone || kind == Abstain || kind == Report)
    optional_field(archive, "abstains", request.abstains);
  if (kind == Move) {
    field(archive, "revision", request.revision);
    field(archive, "move", request.move);
    optional_field(archive, "seat", request.seat);
  }
  if (kind == Order) field(archive, "hand", request.hand);
  if (kind == React) field(archive, "reaction", request.reaction);
  if (kind == Add) optional_field(archive, "level", request.level);
  if (kind == Abstain || kind == Remove || kind == Place || kind == GoOn || kind == TakeSeat ||
      kind == Readmit || kind == Report)
    optional_field(archive, "chair", request.chair);
  if (kind == Place) field(archive, "place", request.place);
  if (kind == SetRules) field(archive, "rules", request.rules);
}

template <Json Archive>
void serialize(Archive& archive, room::Chair& chair) {
  serialize(archive, chair.player);
  field(archive, "presence", chair.presence);
  sparse_field(archive, "sips", chair.sips);
}

template <Json Archive>
void serialize(Archive& archive, Standing& standing) {
  serialize(archive, standing.person);
  field(archive, "rank", standing.rank);
}

template <Json Archive>
void serialize(Archive& archive, rami::MissedTurn& missed_turn) {
  field(archive, "played", missed_turn.played);
  sparse_field(archive, "rules", missed_turn.played.start.rules);
  field(archive, "points", missed_turn.better.points);
  field(archive, "moves", missed_turn.better.moves);
}

template <Json Archive>
void serialize(Archive& archive, rami::FinalHand& hand) {
  field(archive, "cards", hand.cards);
  field(archive, "points", hand.points);
  field(archive, "rank", hand.rank);
  field(archive, "lesson", hand.missed_turn);
}

template <Json Archive>
void serialize(Archive& archive, room::Missed& missed) {
  field(archive, "timed_out", missed.timed_out);
  field(archive, "stood_in", missed.stood_in);
  field(archive, "first_turn", missed.first_turn);
  field(archive, "last_turn", missed.last_turn);
}

// A state always says whether the clock is on, even while nobody has chosen.
template <Json Archive>
void rules_fields(Archive& archive, room::Hall& hall) {
  room::Rules rules = hall.rules;
  bool is_clock_default = !rules.rami.timed;
  rules.rami.timed = next_rami_rules(hall).clock > 0;
  field(archive, "rules", rules);
  field(archive, "people", hall.people);
  field(archive, "default_clock", is_clock_default);
  if constexpr (Archive::is_loading::value) {
    if (is_clock_default) rules.rami.timed.reset();
    hall.rules = std::move(rules);
  }
}

template <Json Archive>
void serialize(Archive& archive, room::Hall& hall) {
  field(archive, "game", hall.game);
  rules_fields(archive, hall);
  field(archive, "chairs", hall.chairs);
  field(archive, "players", hall.table);
  field(archive, "you", hall.you);
  field(archive, "leader", hall.leader);
  sparse_field(archive, "awaited", hall.awaited);
  sparse_field(archive, "removed_chairs", hall.removed);
  sparse_field(archive, "removed", hall.is_removed);
  field(archive, "watchers", hall.watchers);
  field(archive, "deal", hall.deal);
  field(archive, "under_way", hall.is_under_way);
  sparse_field(archive, "awaits_round", hall.awaits_round);
  field(archive, "timed", hall.is_timed);
  field(archive, "may_move", hall.may_move);
  field(archive, "absent", hall.is_absent);
  field(archive, "paused", hall.is_paused);
  field(archive, "may_rename", hall.may_rename);
  field(archive, "alcohol", hall.has_alcohol);
  sparse_field(archive, "keeps_match", hall.keeps_match);
  sparse_field(archive, "elsewhere", hall.elsewhere);
  sparse_field(archive, "missed", hall.missed);
  field(archive, "games", hall.games);
  field(archive, "standings", hall.standings);
  field(archive, "final_hands", hall.hands);
}

template <Json Archive>
void serialize(Archive& archive, room::Invitation& invitation) {
  field(archive, "game", invitation.game);
  field(archive, "leader", invitation.leader);
  field(archive, "full", invitation.is_full);
  field(archive, "under_way", invitation.is_under_way);
  sparse_field(archive, "awaits_round", invitation.awaits_round);
  field(archive, "alcohol", invitation.has_alcohol);
}

}  // namespace cartes::save
