// What follows people in and out of a room, through this phone: tonight's sips, and « Ne boit pas ».
#include "app/phone_owner.h"
#include "app/room/room_session.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens::rooms {

Drunk RoomSession::tell_sips(std::string_view chair) {
  const Drunk drunk = read_owner(app_).sips_outside(own_table(), platform::room_memory::name(), code_, chair);
  set_drunk(drunk.total());
  return drunk;
}

void RoomSession::report(ChairId chair, const Drunk& drunk, bool abstains) {
  auto last = std::ranges::find(reports_, chair, &room::Request::chair);
  if (last == reports_.end()) last = reports_.emplace(last);
  if (last->known != drunk || abstains)
    enqueue(*last = {.kind = Kind::Report, .abstains = abstains, .known = drunk, .chair = chair});
}

Arrival RoomSession::arrival(std::string_view name) const {
  Arrival arrival = RemoteSession::arrival(name);
  arrival.abstains = read_owner(app_).acquaintance(own_table(), name, {}).abstains;
  return arrival;
}

bool RoomSession::join(std::string_view name, std::optional<bool> chosen) {
  const bool abstains = chosen.value_or(arrival(name).abstains);
  if (!RemoteSession::join(name, abstains)) return false;
  Owner owner = read_owner(app_);
  // The form showed « Ne boit pas », and it was switched off.
  if (!abstains && owner.acquaintance(own_table(), name, code_).abstains)
    owner.note_companion({.seat = {.name = std::string(name)}, .is_changed = true},
                         platform::device::seconds());
  keep_owner(owner);
  return true;
}

// Each chair is noted first, so that someone who has just switched « Ne boit pas » off is not overruled.
void RoomSession::follow_companions(Owner& owner) {
  if (outbox().holds(Kind::Report)) return;
  const std::string own_name = platform::room_memory::name();
  for (const Chair& player : state()->table.chairs) {
    if (player.chair == table_.you || owner.is_called(own_table(), own_name, player.name)) continue;
    const RoomSips seat{code_, player.name, player.sips};
    owner.note_companion({seat, player.abstains}, platform::device::seconds());
    const Acquaintance known = owner.acquaintance(own_table(), player.name, code_);
    const bool stops_drinking = known.abstains && known.was_there_tonight && !player.abstains;
    if (stops_drinking) owner.note_companion({seat, true}, platform::device::seconds());
    report(player.chair, known.drunk, stops_drinking);
  }
}

bool RoomSession::sit(std::string_view name) {
  const bool counts_sips = table_.traits().has_sips;
  if (counts_sips && table_.you == kNoChair) tell_sips({});
  return ask({.kind = Kind::Sit,
              .name = std::string(name),
              .abstains = counts_sips && read_owner(app_).is_abstaining(own_table(), name)});
}

void RoomSession::follow_owner(const TableView& before) {
  const Chair* chair = state()->table.find_chair(table_.you);
  if (chair == nullptr) abstains_.reset();
  if (chair == nullptr || !table_.traits().has_sips) return;
  const Player player = *chair;
  const Chair* earlier = before.find_chair(table_.you);
  Owner owner = read_owner(app_);
  owner.note_sips({code_, player.name, chair->sips}, platform::device::seconds());
  if (!outbox().holds(Kind::Abstain)) {
    const std::optional<bool> abstained = std::exchange(abstains_, player.abstains);
    const bool is_known = owner.is_abstaining(own_table(), platform::room_memory::name());
    if (!abstained && is_known && !player.abstains) {
      // The owner chose « Ne boit pas » at another table since taking this chair.
      ask({.kind = Kind::Abstain, .abstains = true});
    } else if (abstained != player.abstains && is_known != player.abstains) {
      owner.note_abstains(player.abstains);
      const bool is_news = !abstained || earlier == nullptr || !earlier->abstains;
      if (player.abstains && is_news && table_.has_alcohol) app_.toast(text::still_abstaining());
    }
  }
  follow_companions(owner);
  keep_owner(owner);
  const Drunk drunk = tell_sips(player.name);
  report(table_.you, drunk, false);
  // Another phone has told the room of sips that this one did not know.
  if (table_.has_alcohol && table_.elsewhere > std::max(before.elsewhere, drunk.total()))
    app_.toast(text::sips_so_far(table_.elsewhere + chair->sips));
  if (earlier != nullptr && chair->sips != earlier->sips) remember();
}

}  // namespace cartes::screens::rooms
