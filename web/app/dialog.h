#pragma once

#include "app/page.h"

namespace cartes::screens {

// The place of one of a sheet's answers: they are stacked, or side by side on a phone held sideways.
inline Rect answer_box(Rect actions, int index, int count) {
  return ui::is_landscape() ? actions.column(index, count, kGap) : actions.row(index, count, kGap);
}

}  // namespace cartes::screens
