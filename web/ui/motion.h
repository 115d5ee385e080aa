#pragma once

#include <string_view>

// The clock for animations. A frame is drawn only on request, so whatever moves must ask for the next one.
namespace cartes::ui {

void begin_motion(double seconds);
double end_motion();

double now();
void wake_in(double seconds);
// Counts the calls to wake_in during this frame, which tells CachedDraw that something is animating.
int count_wakes();
// Whether that time has come. If not, it schedules a frame for then.
bool reached(double time);

// Goes from 0 to 1 over an animation, or is 1 at once for a player who prefers reduced motion.
float progress(double start, double duration);
float ease_out(float amount);
float ease_in_out(float amount);
float overshoot(float amount);

// Returns a value that glides towards `target`. `key` identifies that value from one frame to the next.
float smooth(std::string_view key, float target, double duration = 0.2);

}  // namespace cartes::ui
