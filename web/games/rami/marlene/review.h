#pragma once

#include "games/rami/marlene/entry.h"
#include "rami/review/review.h"

// « L’analyse de Marlène »: a summary, then the round turn by turn.
namespace cartes::screens::review {

// What both screens show. It owes nothing to the session, so a room may move on meanwhile.
struct Reviewed {
  rami::Replay replay;
  std::vector<Player> players;
  int seat = 0;
  rami::Review review;

  const rami::TurningPoint* point_at(int turn) const;
};

using ReviewedPtr = std::shared_ptr<const Reviewed>;

// summary.cpp
ScreenPtr summary(App& app, const rami::Link& link);
// The chances, with the turning points numbered. `turn` gets a cursor, unless it is -1.
void draw_chances(Rect box, const Reviewed& reviewed, int turn, float grown);
// What a turning point faults in these moves: the pick-up, or the rest.
std::string steps_at(const Reviewed& reviewed, const rami::TurningPoint& point, const rami::Actions& moves);
std::string better_words(const Reviewed& reviewed, const rami::TurningPoint& point);
// turns.cpp
ScreenPtr turns(App& app, ReviewedPtr reviewed, int turn);
// open_table.cpp: the melds and every hand. What that turn changed is marked.
void draw_open_table(ui::List& list, const Reviewed& reviewed, int turn, const rami::Replay::Moment& now);

}  // namespace cartes::screens::review
