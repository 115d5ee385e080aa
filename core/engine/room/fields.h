#pragma once

#include "people/fields.h"
#include "room/request.h"

// The form of a room's frames. A change that an older phone cannot read is a new protocol.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<Presence> = "here away guest computer stand_in";
template <>
inline constexpr std::string_view kWords<room::Reaction> = "bravo laugh wow ouch hurry thanks";
template <>
inline constexpr std::string_view kWords<room::Request::Kind> =
    "hello move order react sit leave back abstain roll_call take_seat report seen go_on "
    "start stop add remove place rules readmit";

template <Json Archive>
void serialize(Archive& archive, Drunk& drunk) {
  optional_field(archive, "on_phone", drunk.on_phone);
  optional_field(archive, "in_rooms", drunk.in_rooms);
  if constexpr (Archive::is_loading::value) {
    Input::expect(is_total(drunk.on_phone) && is_total(drunk.in_rooms));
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
  if constexpr (Archive::is_loading::value) Input::expect(is_count(request.id) && request.drunk >= 0);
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
  if (kind == SetRules) raw_field(archive, "rules", request.rules);
}

template <Json Archive>
void serialize(Archive& archive, MissedTurns& missed) {
  field(archive, "timed_out", missed.timed_out);
  field(archive, "stood_in", missed.stood_in);
  field(archive, "first_turn", missed.first_turn);
  field(archive, "last_turn", missed.last_turn);
}

}  // namespace cartes::json
