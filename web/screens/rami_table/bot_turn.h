#pragma once

#include <optional>

#include "party/party.h"

namespace cartes::screens {

// Gives a computer player's moves one by one, at a pace that a person can follow.
class BotTurn {
 public:
  // Call it in every frame of that player's turn.
  std::optional<rami::Action> next(const Party& party, int seat, rami::Level level);
  // Starts the pause that follows a move.
  void rest();
  // Until a person's turn, the pauses are brief.
  void hurry(bool hurried);

 private:
  std::optional<rami::Thinker> thinker_;
  rami::Actions moves_;
  double ready_at_ = 0;
  bool hurried_ = false;
};

}  // namespace cartes::screens
