#pragma once

#include "app/name_form.h"
#include "party/companions.h"

// What the browser remembers of this phone's owner. Another tab may change it, so it is read at each use.
namespace cartes::screens {

// It also ends the phone's evening and the owner's, if their time has come.
Owner read_owner(App& app);
void keep_owner(const Owner& owner);
// The form for a guest of a room. Its switch follows what this phone knows of the name.
NameForm guest_form(App& app);

}  // namespace cartes::screens
