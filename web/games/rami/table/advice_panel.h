#pragma once

#include "games/rami/marlene/entry.h"
#include "games/rami/table/board.h"

namespace cartes::screens {

// Shows Marlène's advice at the table. The advice is computed between frames.
class AdvicePanel {
 public:
  // If the player did not ask for the advice, its cards are outlined but not selected.
  void begin(const rami::View& view, const std::vector<Player>& players, bool was_asked);
  void forget();
  // Runs one slice of the search. Returns true if more remains.
  bool think() { return counsel_ && counsel_->think(); }
  // The player has asked, and her code has yet to come.
  bool is_awaited() const { return question_ && was_asked_; }
  // Call this in every frame. True in the one that puts advice on show.
  bool show_when_ready(Board& board);
  // Cuts its area out of `layout`. Returns true if it replaces the status line.
  bool draw(TableLayout& layout, const Board& board) const;

 private:
  struct Question {
    rami::View view;
    std::vector<Player> players;
  };

  std::optional<Question> question_;
  std::unique_ptr<Counsel> counsel_;
  bool was_asked_ = false;
  std::string words_;
};

inline constexpr float kRowOfMelds = 58;

// Takes room from the bottom of the melds, which keep at least one row.
Rect cut_under_melds(TableLayout& layout, float height);
void draw_speech_under_melds(TableLayout& layout, std::string_view words, float least_height = 0);

}  // namespace cartes::screens
