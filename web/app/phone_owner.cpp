#include "app/phone_owner.h"

#include "app/app.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens {

Owner read_owner(App& app) {
  const Seconds now = platform::device::seconds();
  app.device().refresh(now);
  return Owner::read(platform::room_memory::owner(), now);
}

void keep_owner(const Owner& owner) {
  const std::string text = owner.text();
  if (text != platform::room_memory::owner()) platform::room_memory::set_owner(text);
}

}  // namespace cartes::screens
