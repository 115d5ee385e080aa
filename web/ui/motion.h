#pragma once

#include <string_view>

// The clock for animations. A frame is drawn only on request, so whatever moves must ask for the next one.
namespace cartes::ui {

void begin_motion(double seconds);
double end_motion();

double now();
void wake_in(double seconds);
// Goes up each time that this frame asks for another.
int count_wakes();
// Whether that time has come; if not, a frame will be drawn when it does.
bool reached(double time);

// From 0 to 1 over an animation, or 1 at once for a player who prefers reduced motion.
float progress(double start, double duration);
float ease_out(float amount);
float ease_in_out(float amount);
float overshoot(float amount);

// Returns a value that glides towards `target`. `key` identifies that value from one frame to the next.
float smooth(std::string_view key, float target, double duration = 0.2);

}  // namespace cartes::ui
