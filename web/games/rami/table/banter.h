#pragma once

#include "games/rami/table/layout.h"
#include "games/rami/text/banter.h"

namespace cartes::screens {

// The expression that a seat keeps while it has nothing to say.
ui::Mood mood_of(const rami::View& view, int seat);

// The speech bubble in which a computer player comments on the game, and that player's expression.
class Banter {
 public:
  // `view` is the round after the events. No events means that the round has just been dealt.
  void react(const rami::View& view, const std::vector<Player>& players,
             const std::vector<rami::Event>& events);
  // Returns kNoSeat once the bubble has gone.
  int speaker() const;
  ui::Mood mood() const { return mood_; }
  void draw(Rect seat) const;

 private:
  text::Quips quips_;
  int speaker_ = kNoSeat;
  ui::Mood mood_ = ui::Mood::Calm;
  std::string words_;
  double said_at_ = -1e9;
};

}  // namespace cartes::screens
