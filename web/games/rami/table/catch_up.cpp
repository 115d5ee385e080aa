#include "games/rami/table/catch_up.h"

#include <array>

#include "ui/control.h"
#include "ui/motion.h"

namespace cartes::screens {

bool CatchUp::begin(const rami::View& latest, std::size_t known) {
  steps_ = replay_of(latest, known);
  shown_ = 0;
  was_in_sight_ = false;
  session_->note_replay(is_under_way());
  return is_under_way();
}

void CatchUp::end() {
  steps_.clear();
  session_->note_replay(false);
  // Another button takes the place of « Abréger ».
  ui::guard_against_double_tap();
}

std::vector<rami::Event> CatchUp::advance(bool is_in_sight, Pace pace) {
  constexpr std::array kSecondsByPace{0.85, 0.5, 0.3};
  if (!std::exchange(was_in_sight_, is_in_sight)) shown_at_ = ui::now();
  if (!is_in_sight || !ui::reached(shown_at_ + kSecondsByPace.at(static_cast<int>(pace)))) return {};
  shown_at_ = ui::now();
  ui::wake_in(0);
  std::vector<rami::Event> events = std::move(steps_[++shown_].events);
  if (shown_ + 1 == steps_.size()) end();
  return events;
}

}  // namespace cartes::screens
