#pragma once

#include "app/page.h"
#include "rami/rules/view.h"

namespace cartes::screens {

using PlayAction = std::function<void(const rami::Action&)>;

// Asks which of several ways to lay the same cards. It closes by itself once `is_outdated` returns true.
ScreenPtr choice_sheet(App& app, const rami::View& view, rami::Actions ways, PlayAction play,
                       std::function<bool()> is_outdated);

}  // namespace cartes::screens
