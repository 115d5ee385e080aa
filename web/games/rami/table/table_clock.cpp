#include "games/rami/table/table_clock.h"

#include "games/rami/table/clock_and_score.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "ui/feedback.h"

namespace cartes::screens {

// Returns the milliseconds since the last call, or 0 if the clock was not running then.
int TableClock::take_elapsed_ms(bool running) {
  const int frame = ImGui::GetFrameCount();
  // A skipped frame means that another screen was up.
  const bool ran = running_ && frame == frame_ + 1;
  const int elapsed = ran ? static_cast<int>(std::min(ui::now() - time_, 3600.0) * 1000) : 0;
  time_ = ran ? time_ + elapsed / 1000.0 : ui::now();
  running_ = running;
  frame_ = frame;
  return elapsed;
}

// If the referee then plays a move, it is shown in the next frame, so that saving it and rasterising its text
// do not slow the same frame.
void TableClock::pass_time(bool is_visible) {
  const int elapsed = take_elapsed_ms(is_visible) + std::exchange(unspent_ms_, 0);
  if (link_.is_thinking()) {
    unspent_ms_ = std::min(elapsed, rami::kTurnMs);
    if (is_visible) platform::ask_for_work();
  } else if (elapsed > 0 || is_visible || !link_.session()->table().can_pause) {
    if (const std::optional<int> wait = link_.pass_time(elapsed)) ui::wake_in(*wait / 1000.0);
  }
}

bool TableClock::think() {
  if (link_.is_thinking()) link_.pass_time(0);
  return link_.is_thinking();
}

void TableClock::sound_clock(bool is_audible) {
  const int before = whole_seconds(std::exchange(clock_ms_, link_.view().clock_ms));
  if (!is_audible || !link_.is_timed()) return;
  ui::wake_in(((clock_ms_ - 1) % 1000 + 2) / 1000.0);
  const int seconds = whole_seconds(clock_ms_);
  if (seconds >= before) return;
  if (seconds == kWarningSeconds) ui::announce(text::seconds_left(seconds));
  if (seconds == kWarningSeconds || seconds <= kWarningSeconds / 2) ui::play(ui::Cue::Tick);
}

}  // namespace cartes::screens
