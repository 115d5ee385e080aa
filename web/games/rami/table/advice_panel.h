#pragma once

#include "games/rami/table/board.h"
#include "rami/advice/advice.h"

namespace cartes::screens {

// Marlène's advice at the table, worked out between frames.
class AdvicePanel {
 public:
  // Advice that was not asked for lights the cards, but leaves the player to pick them.
  void begin(const rami::View& view, const std::vector<Player>& players, bool was_asked);
  void forget();
  // One slice. True if more remains.
  bool think() { return adviser_ && !adviser_->think(); }
  // Call it in each frame. It shows the advice once that is ready.
  void deliver(Board& board);
  // It takes its room from the layout. True if it takes the status line's place.
  bool draw(TableLayout& layout, const Board& board) const;

 private:
  std::optional<rami::Adviser> adviser_;
  bool was_asked_ = false;
  std::string words_;
};

// Marlène's words, under the melds, which stay in place and keep at least one row.
void draw_speech_under_melds(TableLayout& layout, std::string_view words, float least_height = 0);

}  // namespace cartes::screens
