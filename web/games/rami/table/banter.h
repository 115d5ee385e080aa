#pragma once

#include "games/rami/table/layout.h"
#include "games/rami/text/banter.h"

namespace cartes::screens {

// What the computer players say, and the face that goes with it.
class Banter {
 public:
  // `view` is the round once the events have happened. With no event, it has just been dealt.
  void react(const rami::View& view, const std::vector<Player>& players,
             const std::vector<rami::Event>& events);
  // kNoSeat once the moment has passed.
  int speaker() const;
  ui::Mood mood() const { return mood_; }
  void draw(Rect seat) const;

 private:
  text::Quips quips_;
  int speaker_ = rami::kNoSeat;
  ui::Mood mood_ = ui::Mood::Calm;
  std::string words_;
  double said_at_ = -1e9;
};

}  // namespace cartes::screens
