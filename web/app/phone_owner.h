#pragma once

#include "app/app.h"
#include "local/owner.h"

// What the browser remembers of this phone's owner. Another tab may change it, so it is read at each use.
namespace cartes::screens {

// It also ends the phone's evening and the owner's, if their time has come.
Owner read_owner(App& app);
void keep_owner(const Owner& owner);
}  // namespace cartes::screens
