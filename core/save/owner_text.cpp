#include "save/owner_text.h"

#include "save/values.h"

namespace cartes::save {

template <Json Archive>
void serialize(Archive& archive, RoomSips& room) {
  field(archive, "code", room.code);
  field(archive, "name", room.name);
  field(archive, "sips", room.sips);
}

template <Json Archive>
void serialize(Archive& archive, Companion& companion) {
  serialize(archive, companion.seat);
  field(archive, "abstains", companion.abstains);
  field(archive, "changed", companion.is_changed);
}

// `abstains` must stay first: web/platform/front.js reads it there, for the invitation before the game loads.
template <Json Archive>
void serialize(Archive& archive, Owner& owner) {
  field(archive, "abstains", owner.abstains);
  field(archive, "changed", owner.is_changed);
  field(archive, "person", owner.person);
  field(archive, "asked_after_games", owner.asked_after_games);
  field(archive, "rooms", owner.rooms);
  field(archive, "companions", owner.companions);
  field(archive, "noted_at", owner.noted_at);
}

std::string write_owner(const Owner& owner) { return write_json(owner); }

Owner read_owner(std::string_view text) { return read_json<Owner>(text).value_or(Owner{}); }

}  // namespace cartes::save
