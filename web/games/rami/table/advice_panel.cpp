#include "games/rami/table/advice_panel.h"

#include "platform/services.h"

namespace cartes::screens {

void AdvicePanel::begin(const rami::View& view, const std::vector<Player>& players, bool was_asked) {
  question_ = {view, players};
  counsel_.reset();
  was_asked_ = was_asked;
  ui::wake_in(0);
}

void AdvicePanel::forget() {
  question_.reset();
  counsel_.reset();
  words_.clear();
}

bool AdvicePanel::show_when_ready(Board& board) {
  if (const RamiMarlene* marlene = question_ ? rami_marlene() : nullptr) {
    counsel_ = marlene->advise(question_->view, question_->players);
    question_.reset();
  }
  if (!counsel_) return false;
  const std::optional<Counsel::Said> said = counsel_->result();
  if (!said) {
    platform::ask_for_work();
    return false;
  }
  ui::wake_in(0);
  counsel_.reset();
  words_ = said->words;
  board.show_hint(said->move, was_asked_ ? Board::HintStyle::Pick : Board::HintStyle::Outline);
  ui::announce(said->aloud);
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
