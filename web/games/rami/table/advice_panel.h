#pragma once

#include "games/rami/table/board.h"
#include "rami/advice/advice.h"

namespace cartes::screens {

// Shows Marlène's advice at the table. The advice is computed between frames.
class AdvicePanel {
 public:
  // If the player did not ask for the advice, its cards are outlined but not selected.
  void begin(const rami::View& view, const std::vector<Player>& players, bool was_asked);
  void forget();
  // Runs one slice of the search. Returns true if more remains.
  bool think() { return adviser_ && !adviser_->think(); }
  // Call this in every frame.
  void show_when_ready(Board& board);
  // Cuts its area out of `layout`. Returns true if it replaces the status line.
  bool draw(TableLayout& layout, const Board& board) const;

 private:
  std::optional<rami::Adviser> adviser_;
  bool was_asked_ = false;
  std::string words_;
};

// Draws Marlène's speech bubble under the melds, which do not move and keep at least one row.
void draw_speech_under_melds(TableLayout& layout, std::string_view words, float least_height = 0);

}  // namespace cartes::screens
