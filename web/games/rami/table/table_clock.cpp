#include "games/rami/table/table_clock.h"

#include "games/rami/table/clock_and_score.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "ui/feedback.h"

namespace cartes::screens {

// The milliseconds since the last call, if it was running then.
int TableClock::lap(bool running) {
  const int frame = ImGui::GetFrameCount();
  // A skipped frame means that another screen was up.
  const bool ran = running_ && frame == frame_ + 1;
  const int elapsed = ran ? static_cast<int>(std::min(ui::now() - time_, 3600.0) * 1000) : 0;
  time_ = ran ? time_ + elapsed / 1000.0 : ui::now();
  running_ = running;
  frame_ = frame;
  return elapsed;
}

// A move that the referee then plays is shown in the next frame, so that saving the move and drawing its text
// do not add up in one.
void TableClock::pass_time(bool is_in_sight, bool is_in_room) {
  const int elapsed = lap(is_in_sight) + std::exchange(unspent_ms_, 0);
  if (link_.is_thinking()) {
    unspent_ms_ = std::min(elapsed, rami::kTurnMs);
    if (is_in_sight) platform::ask_for_work();
  } else if (elapsed > 0 || is_in_sight || is_in_room) {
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
