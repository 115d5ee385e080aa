#pragma once

#include "people/fields.h"
#include "room/book_fields.h"
#include "room/family.h"

// The form of a room's frames. A change that an older phone cannot read is a new protocol.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<Presence> = "here away guest computer stand_in";
template <>
inline constexpr std::string_view kWords<room::Reaction> = "bravo laugh wow ouch hurry thanks";
template <>
inline constexpr std::string_view kWords<room::Request::Kind> =
    "hello move order react sit leave back abstain roll_call take_seat report seen go_on "
    "start stop add remove place rules readmit "
    "word read daily notify in_sight link summary admit turn_away rename erase";
template <>
inline constexpr std::string_view kWords<room::RoomPace> = "live days";
template <>
inline constexpr std::string_view kWords<room::Subscriber::Message> = "turn reminder round_over match_over";

template <Json Archive>
void serialize(Archive& archive, room::Subscription::Keys& keys) {
  field(archive, "p256dh", keys.p256dh);
  field(archive, "auth", keys.auth);
}

template <Json Archive>
void serialize(Archive& archive, room::Subscription& subscription) {
  field(archive, "endpoint", subscription.endpoint);
  field(archive, "keys", subscription.keys);
}

template <Json Archive>
void serialize(Archive& archive, room::Knock& knock) {
  field(archive, "id", knock.id);
  field(archive, "name", knock.name);
  field(archive, "watch", knock.watch);
}

// A subscription of the wrong form is read as an empty one, which the room then refuses by name.
template <Json Archive>
void subscription_field(Archive& archive, std::optional<room::Subscription>& subscription) {
  std::string text = write(subscription);
  raw_field(archive, "subscription", text);
  if constexpr (Archive::is_loading::value)
    subscription = text == "null"
                       ? std::nullopt
                       : std::optional(read<room::Subscription>(text).value_or(room::Subscription{}));
}

template <Json Archive>
void family_fields(Archive& archive, room::Request& request) {
  using enum room::Request::Kind;
  const room::Request::Kind kind = request.kind;
  if (kind == Word) field(archive, "text", request.text);
  if (kind == Read) {
    sparse_field(archive, "deal", request.deal);
    sparse_field(archive, "word", request.word);
  }
  if (kind == Daily) {
    field(archive, "day", request.day);
    serialize(archive, request.score);
  }
  if (kind == Notify) {
    subscription_field(archive, request.subscription);
    sparse_field(archive, "language", request.language);
  }
  if (kind == Notify || kind == Summary) sparse_field(archive, "token", request.token);
  if (kind == Link || kind == Admit) sparse_field(archive, "chair", request.chair);
  if (kind == Admit || kind == TurnAway) sparse_field(archive, "knock", request.knock);
  if (kind == Rename) field(archive, "name", request.name);
}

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
    sparse_field(archive, "key", request.key);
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
  family_fields(archive, request);
}

template <Json Archive>
void serialize(Archive& archive, MissedTurns& missed) {
  field(archive, "timed_out", missed.timed_out);
  field(archive, "stood_in", missed.stood_in);
  field(archive, "first_turn", missed.first_turn);
  field(archive, "last_turn", missed.last_turn);
}

}  // namespace cartes::json
