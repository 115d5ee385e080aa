#pragma once

#include "platform/bridge.h"
#include "ui/frame.h"

namespace cartes::ui {

enum class Cue { Tap, Card, Right, Wrong, Win, Tick, Turn };

// A sound and a vibration, as the settings allow.
inline void play(Cue cue) {
  if (preferences().sound) platform::call("sound.play", static_cast<int>(cue));
  if (preferences().vibration) platform::call("sound.vibrate", static_cast<int>(cue));
}

}  // namespace cartes::ui
