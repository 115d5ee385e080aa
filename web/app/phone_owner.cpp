#include "app/phone_owner.h"

#include "app/app.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "save/owner_text.h"

namespace cartes::screens {

Owner read_owner(App& app) {
  const std::string text = platform::room_memory::owner();
  const Seconds now = platform::device::seconds();
  app.lobby().refresh(now);
  Owner owner = text.empty() ? Owner{} : save::read_owner(text);
  refresh(owner, now);
  return owner;
}

void keep_owner(const Owner& owner) {
  const std::string text = owner == Owner{} ? "" : save::write_owner(owner);
  if (text != platform::room_memory::owner()) platform::room_memory::set_owner(text);
}

NameForm guest_form(App& app) {
  return {.is_for_guest = true, .is_known_to_abstain = [&app](std::string_view name) {
            return acquaintance(read_owner(app), app.lobby(), name, {}).abstains;
          }};
}

}  // namespace cartes::screens
