#include "ui/list.h"

#include "platform/bridge.h"
#include "ui/paint.h"
#include "ui/semantics.h"

namespace cartes::ui {

List::List(Rect box, std::string_view name)
    : box_(box),
      id_(begin_list(box, name)),
      scroll_(static_cast<float>(platform::call("semantics.scrollTop", id_))) {
  set_list_origin({box.x, box.y - scroll_});
  ImGui::PushClipRect({box.x - 8, box.y}, {box.right() + 8, box.bottom()}, true);
}

List::~List() {
  const float height = used_ - last_gap_;
  if (height > box_.h + 1) {
    const float thumb = std::max(24.F, box_.h * box_.h / height);
    fill({box_.right() + 3, box_.y + (box_.h - thumb) * scroll_ / (height - box_.h), 3, thumb},
         faded(kWhite, 0.3F), 1.5F);
  }
  ImGui::PopClipRect();
  end_list(height);
}

Rect List::next(float height, float gap) {
  const Rect row{box_.x, box_.y + used_ - scroll_, box_.w, height};
  used_ += height + gap;
  last_gap_ = gap;
  return row;
}

void List::paragraph(std::string_view words, const TextStyle& style) {
  text(next(text_height(words, style, box_.w), 10), words, style);
}

void List::section(std::string_view title) {
  if (used_ > 0) next(0, 8);
  heading(next(28, 4), title, {.size = 19, .color = kGold, .align = Align::Left, .title = true}, 2);
}

void List::reveal(Rect piece) const {
  const float shift = piece.y < box_.y ? piece.y - box_.y : std::max(0.F, piece.bottom() - box_.bottom());
  if (shift != 0) platform::call("semantics.scrollTo", id_, scroll_ + shift);
}

}  // namespace cartes::ui
