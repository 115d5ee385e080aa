#pragma once

#include "rami/assist/replay.h"
#include "table/session.h"

namespace cartes::screens {

// Paces the replay of the turns that a player missed at a family table.
class CatchUp {
 public:
  explicit CatchUp(SessionPtr session) : session_(std::move(session)) {}

  // False if there is nothing to replay. See rami::replay_of.
  bool begin(const rami::View& latest, std::size_t known);
  void end();
  bool is_under_way() const { return !steps_.empty(); }
  const rami::View& view() const { return steps_[shown_].view; }
  // Moves on to the next step once it is due, and gives its events. The last step ends the replay.
  std::vector<rami::Event> advance(bool is_in_sight, Pace pace);

 private:
  SessionPtr session_;
  std::vector<rami::ReplayStep> steps_;
  std::size_t shown_ = 0;
  double shown_at_ = 0;
  bool was_in_sight_ = false;
};

}  // namespace cartes::screens
