#include "screens/rami_table/bot_turn.h"

#include "ui/motion.h"

namespace cartes::screens {

std::optional<rami::Action> BotTurn::next(const Party& party, int seat, rami::Level level) {
  if (moves_.empty()) {
    if (!thinker_) thinker_.emplace(party.rami_view(seat), level, party.bot_seed());
    ui::wake_in(0);
    if (thinker_->think()) {
      moves_ = thinker_->moves();
      thinker_.reset();
    }
    // A frame thinks or plays, never both.
    return std::nullopt;
  }
  if (!ui::reached(ready_at_)) return std::nullopt;
  rami::Action move = std::move(moves_.front());
  moves_.erase(moves_.begin());
  return move;
}

void BotTurn::rest() { ready_at_ = ui::now() + (hurried_ ? 0.05 : 0.85); }

void BotTurn::hurry(bool hurried) {
  hurried_ = hurried;
  if (hurried) ready_at_ = 0;
}

}  // namespace cartes::screens
