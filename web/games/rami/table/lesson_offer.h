#pragma once

#include "games/rami/table/layout.h"
#include "rami/assist/lessons.h"

namespace cartes::screens {

// Offers each short lesson under the melds, for the one turn in which it first matters. It blocks nothing.
class LessonOffer {
 public:
  explicit LessonOffer(App& app) : app_(app) {}

  // Call this after any change to the round.
  void update(const rami::View& view);
  // Cuts its area out of `layout`, unless the melds need it.
  void draw(TableLayout& layout, int melds);

 private:
  App& app_;
  std::optional<rami::Lesson> due_;
  int turn_ = 0;
  // A turn has only one offer.
  int offered_in_ = -1;
};

}  // namespace cartes::screens
