#include "app/name_form.h"
#include "games/mise_a_sec/more/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "mise_a_sec/dares.h"
#include "people/names.h"

namespace cartes::screens {
namespace {

class DareList : public Screen {
 public:
  DareList(App& owner, SessionPtr session) : Screen(owner, {}), session_(std::move(session)) {}

  void draw() override {
    ui::List list(begin_page(app, text::dares_title()).at_most(560, 1e4), text::dares_title());
    sec::Options options = chosen_options(*session_);
    sec::Dares& dares = options.dares;
    if (session_->table().is_playing) list.paragraph(text::for_next_game(), kWhenNote);
    draw_form(list, dares);
    if (!dares.own.empty()) list.section(text::own_dares());
    for (int own = static_cast<int>(dares.own.size()) - 1; own >= 0; --own)
      draw_dare(list, dares, sec::kFirstOwnDare + own);
    for (int mood = 0; mood < sec::kMoodCount; ++mood) draw_mood(list, dares, mood);
    choose_options(*session_, options);
  }

 private:
  void draw_form(ui::List& list, sec::Dares& dares) {
    if (std::ssize(dares.own) == sec::kMaxOwnDares)
      return list.paragraph(text::dares_full(sec::kMaxOwnDares), kNote);
    draw_field(list, text::new_dare(), text::new_dare_hint(), typed_, sec::is_dare_too_long(typed_));
    const bool is_too_long = sec::is_dare_too_long(typed_);
    const bool is_repeat = has_dare(dares, typed_);
    if (is_too_long) {
      draw_warning(list, text::dare_too_long(sec::kMaxDareLength));
    } else if (is_repeat) {
      draw_warning(list, text::dare_exists());
    } else {
      list.paragraph(text::new_dare_note(sec::kMaxDareLength), kNote);
    }
    const ui::ButtonStyle style{.look = ui::Look::Gold,
                                .enabled = !is_too_long && !is_repeat && !tidy_text(typed_).empty()};
    if (!ui::button(list.next(48), text::add_dare(), style) || !add_dare(dares, typed_)) return;
    typed_.clear();
    ui::announce(dares.own.back());
    ui::guard_against_double_tap();
  }

  void draw_mood(ui::List& list, sec::Dares& dares, int mood) {
    const int first = sec::first_dare_of(mood);
    const int end = first + sec::kDaresInAMood;
    bool on =
        std::ranges::any_of(enabled_dares(dares), [&](int dare) { return dare >= first && dare < end; });
    list.next(0);
    if (ui::switch_row(list, text::dare_mood(mood), on ? "" : text::dare(first), on) &&
        !switch_mood(dares, mood, on)) {
      app.toast(text::keep_one_dare());
    }
    // A mood that is off folds away, so that the four stay in sight.
    for (int dare = first; on && dare < end; ++dare) draw_dare(list, dares, dare);
  }

  void draw_dare(ui::List& list, sec::Dares& dares, int dare) {
    const ui::ScopedId scope(dare);
    const std::string words = text::dare(dare, dares);
    const bool is_own = sec::is_own_dare(dare);
    const float indent = is_own ? 0 : 16;
    const float room = list.width() - 84 - indent - (is_own ? kTouchSize : 0);
    Rect row =
        list.next(std::max(kButtonHeight, ui::text_height(words, {.align = ui::Align::Left}, room) + 14), 6);
    row.cut_left(indent);
    const Rect cross = row.cut_right(is_own ? kTouchSize : 0).centered(kTouchSize, kTouchSize);
    bool on = is_enabled(dares, dare);
    if (ui::switch_row(row, words, "", on) && !toggle_dare(dares, dare)) app.toast(text::keep_one_dare());
    if (!is_own || !ui::icon_button(cross, ui::Icon::Close, text::remove_dare(words), true, 0)) return;
    if (!remove_dare(dares, dare)) app.toast(text::keep_one_dare());
    ui::guard_against_double_tap();
  }

  SessionPtr session_;
  std::string typed_;
};

}  // namespace

ScreenPtr more::dare_list(App& app, SessionPtr session) {
  return std::make_unique<DareList>(app, std::move(session));
}

}  // namespace cartes::screens
