// What follows people in and out of a room, through this phone: tonight's sips, and « Ne boit pas ».
#include "app/phone_owner.h"
#include "app/room/stay.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens::rooms {

using enum room::Request::Kind;

Drunk Stay::tell_sips(std::string_view chair) {
  const Drunk drunk =
      sips_outside(read_owner(app_), app_.lobby(), platform::room_memory::name(), code_, chair);
  client_.set_drunk(drunk.total());
  return drunk;
}

void Stay::report(room::ChairId chair, const Drunk& drunk, bool abstains) {
  auto last = std::ranges::find(reports_, chair, &room::Request::chair);
  if (last == reports_.end()) last = reports_.emplace(last);
  if (last->known != drunk || abstains)
    client_.ask(*last = {.kind = Report, .abstains = abstains, .known = drunk, .chair = chair});
}

bool Stay::add_guest(std::string_view name, bool abstains) {
  if (!ask({.kind = Add, .name = std::string(name), .abstains = abstains})) return false;
  Owner owner = read_owner(app_);
  // The form showed « Ne boit pas », and it was switched off.
  if (!abstains && acquaintance(owner, app_.lobby(), name, code_).abstains)
    note_companion(owner, {.seat = {.name = std::string(name)}, .is_changed = true},
                   platform::device::seconds());
  keep_owner(owner);
  return true;
}

// Each chair is noted first, so that someone who has just switched « Ne boit pas » off is not overruled.
void Stay::follow_companions(Owner& owner) {
  if (client_.outbox().holds(Report)) return;
  const std::string own_name = platform::room_memory::name();
  for (const auto& [player, presence, sips] : client_.hall()->chairs) {
    if (player.id == hall_.you || is_owners_name(owner, app_.lobby(), own_name, player.name)) continue;
    const RoomSips seat{code_, player.name, sips};
    note_companion(owner, {seat, player.abstains}, platform::device::seconds());
    const Acquaintance known = acquaintance(owner, app_.lobby(), player.name, code_);
    const bool stops_drinking = known.abstains && known.was_there_tonight && !player.abstains;
    if (stops_drinking) note_companion(owner, {seat, true}, platform::device::seconds());
    report(player.id, known.drunk, stops_drinking);
  }
}

bool Stay::sit(std::string_view name) {
  const bool counts_sips = hall_.game == GameKind::Sec;
  if (counts_sips && hall_.you == room::kNoChair) tell_sips({});
  return ask({.kind = Sit,
              .name = std::string(name),
              .abstains = counts_sips && is_abstaining(read_owner(app_), app_.lobby(), name)});
}

void Stay::follow_owner(const room::Hall& before) {
  const room::Chair* chair = find_chair(client_.hall()->chairs, hall_.you);
  if (chair == nullptr) abstains_.reset();
  if (chair == nullptr || hall_.game != GameKind::Sec) return;
  const Player player = chair->player;
  const room::Chair* earlier = find_chair(before.chairs, hall_.you);
  Owner owner = read_owner(app_);
  note_sips(owner, {code_, player.name, chair->sips}, platform::device::seconds());
  if (!client_.outbox().holds(Abstain)) {
    const std::optional<bool> abstained = std::exchange(abstains_, player.abstains);
    const bool is_known = is_abstaining(owner, app_.lobby(), platform::room_memory::name());
    if (!abstained && is_known && !player.abstains) {
      // They said it at another table, while this chair waited for them.
      ask({.kind = Abstain, .abstains = true});
    } else if (abstained != player.abstains && is_known != player.abstains) {
      note_abstains(owner, player.abstains);
      const bool is_news = !abstained || earlier == nullptr || !earlier->player.abstains;
      if (player.abstains && is_news && hall_.has_alcohol) app_.toast(text::still_abstaining());
    }
  }
  follow_companions(owner);
  keep_owner(owner);
  const Drunk drunk = tell_sips(player.name);
  report(hall_.you, drunk, false);
  // Another phone has told the room of sips that this one did not know.
  if (hall_.has_alcohol && hall_.elsewhere > std::max(before.elsewhere, drunk.total()))
    app_.toast(text::sips_so_far(hall_.elsewhere));
  if (earlier != nullptr && chair->sips != earlier->sips) remember();
}

}  // namespace cartes::screens::rooms
