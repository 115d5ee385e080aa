#pragma once

#include "games/mise_a_sec/screens.h"

namespace cartes::screens {

// The buttons with which a phone in a room calls someone else's card.
class CallPad {
 public:
  explicit CallPad(sec::Link& link) : link_(link) {}

  // Whether this phone's owner may call now.
  bool is_open() const;
  float height() const;
  // It then fits under the last card's result.
  bool is_one_row() const;
  // `names_question` is for a screen that does not show the question yet.
  void draw(Rect area, bool names_question = false);
  // Call it after each news.
  void follow();

 private:
  sec::Link& link_;
  // The last tap. It waits while an earlier one is on its way.
  std::optional<sec::Choice> wanted_;
  bool is_sent_ = false;
  // Tells the card that `wanted_` is about from the next one.
  std::pair<int, int> turn_;
};

// Who called the last card right.
void draw_calls_result(Rect box, const sec::Link& link);

}  // namespace cartes::screens
