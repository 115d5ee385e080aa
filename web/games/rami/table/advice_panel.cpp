#include "games/rami/table/advice_panel.h"

#include "games/rami/text/words.h"
#include "platform/services.h"

namespace cartes::screens {

void AdvicePanel::begin(const rami::View& view, const std::vector<Player>& players, bool was_asked) {
  // A fixed seed, so that asking twice gives the same advice.
  adviser_.emplace(view, 0, strongest_bot(players).value_or(Level::Normal));
  was_asked_ = was_asked;
  ui::wake_in(0);
}

void AdvicePanel::forget() {
  adviser_.reset();
  words_.clear();
}

bool AdvicePanel::show_when_ready(Board& board) {
  if (!adviser_) return false;
  if (!adviser_->think(0)) {
    platform::ask_for_work();
    return false;
  }
  ui::wake_in(0);
  const rami::Advice advice = adviser_->advice();
  adviser_.reset();
  words_ = text::advice_words(advice);
  board.show_hint(advice.moves.front(), was_asked_ ? Board::HintStyle::Pick : Board::HintStyle::Outline);
  ui::announce(text::said_aloud(words_, advice.picked));
  return true;
}

bool AdvicePanel::draw(TableLayout& layout, const Board& board) const {
  if (words_.empty()) return false;
  // Advice that gives way keeps its place, so that the melds do not move under the player's finger.
  const Rect box =
      layout.speech.w > 0 ? layout.speech : cut_under_melds(layout, speech_height(words_, layout.melds.w));
  if (board.departs_from_advice()) return false;
  draw_speech(box, words_);
  return layout.speech.w > 0;
}

Rect cut_under_melds(TableLayout& layout, float height) {
  return layout.melds.cut_bottom(std::min(height, std::max(kTouchSize, layout.melds.h - kRowOfMelds)), 4);
}

void draw_speech_under_melds(TableLayout& layout, std::string_view words, float least_height) {
  draw_speech(cut_under_melds(layout, std::max(least_height, speech_height(words, layout.melds.w))), words);
}

}  // namespace cartes::screens
