// What follows the phone's owner in and out of a room: tonight's sips, and « Je ne bois pas ».
#include "app/phone_owner.h"
#include "app/room/stay.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens::rooms {

using enum room::Request::Kind;

void Stay::tell_sips(std::string_view chair) {
  client_.set_drunk(
      sips_outside(read_owner(app_), app_.lobby(), platform::room_memory::name(), code_, chair));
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
  Owner owner = read_owner(app_);
  note_sips(owner, {code_, player.name, hall_.sips}, platform::device::seconds());
  if (!client_.outbox().holds(Abstain)) {
    const std::optional<bool> abstained = std::exchange(abstains_, player.abstains);
    const bool is_known = is_abstaining(owner, app_.lobby(), platform::room_memory::name());
    if (!abstained && is_known && !player.abstains) {
      // They said it at another table, while this chair waited for them.
      ask({.kind = Abstain, .abstains = true});
    } else if (abstained != player.abstains && is_known != player.abstains) {
      note_abstains(owner, player.abstains);
      if (!abstained && hall_.has_alcohol) app_.toast(text::still_abstaining());
    }
  }
  keep_owner(owner);
  tell_sips(player.name);
  if (hall_.sips != before.sips) remember();
}

}  // namespace cartes::screens::rooms
