#pragma once

#include "platform/bridge.h"
#include "ui/frame.h"

namespace cartes::ui {

using platform::Cue;

// Plays a sound and a vibration, if the settings allow them.
inline void play(Cue cue) {
  if (preferences().sound) platform::call("sound.play", static_cast<int>(cue));
  if (preferences().vibration) platform::call("sound.vibrate", static_cast<int>(cue));
}

}  // namespace cartes::ui
