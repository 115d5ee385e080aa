#include "ui/motion.h"

#include <algorithm>
#include <vector>

#include "ui/control.h"
#include "ui/frame.h"

namespace cartes::ui {
namespace {

struct Tween {
  ImGuiID id;
  float from;
  float to;
  double start;
  bool seen;
};

double current_time = 0;
double next_wake = -1;
int wakes = 0;
std::vector<Tween> tweens;

}  // namespace

void begin_motion(double seconds) {
  current_time = seconds;
  next_wake = -1;
  wakes = 0;
  std::erase_if(tweens, [](const Tween& tween) { return !tween.seen; });
  for (Tween& tween : tweens) tween.seen = false;
}

double end_motion() { return next_wake; }
double now() { return current_time; }

int count_wakes() { return wakes; }

void wake_in(double seconds) {
  ++wakes;
  if (next_wake < 0 || seconds < next_wake) next_wake = std::max(seconds, 0.0);
}

bool reached(double time) {
  if (current_time < time) wake_in(time - current_time);
  return current_time >= time;
}

float progress(double start, double duration) {
  if (display().reduced_motion || current_time >= start + duration) return 1;
  wake_in(start - current_time);
  return static_cast<float>(std::max(0.0, (current_time - start) / duration));
}

float ease_out(float amount) { return 1 - (1 - amount) * (1 - amount) * (1 - amount); }
float ease_in_out(float amount) { return amount * amount * (3 - 2 * amount); }

float overshoot(float amount) {
  const float rest = amount - 1;
  return 1 + rest * rest * (2.7F * rest + 1.7F);
}

float smooth(std::string_view key, float target, double duration) {
  const ImGuiID id = id_of(key);
  auto tween = std::ranges::find(tweens, id, &Tween::id);
  if (tween == tweens.end()) tween = tweens.insert(tween, {id, target, target, -1e9, true});
  tween->seen = true;
  const float value = mix(tween->from, tween->to, ease_out(progress(tween->start, duration)));
  if (tween->to == target) return value;
  *tween = {id, value, target, current_time, true};
  return mix(value, target, progress(current_time, duration));
}

}  // namespace cartes::ui
