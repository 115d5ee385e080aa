#pragma once

#include "app/name_form.h"
#include "room/request.h"

namespace cartes::screens::rooms {

// The form with which this phone's owner asks for a chair. It starts from what is known of them.
NameForm owner_form(App& app, GameId game);
// Says what they have already drunk tonight, at any table.
void draw_sips_so_far(App& app, GameId game, ui::List& list, const NameForm& form);
// Remembers the form. If the owner may have drunk on this phone under another name, asks who they were. Then
// runs `sit` with the requests that must follow the one for a chair.
void settle_owner(App& app, const NameForm& form, GameId game,
                  const std::function<void(std::vector<room::Request>)>& sit);

}  // namespace cartes::screens::rooms
