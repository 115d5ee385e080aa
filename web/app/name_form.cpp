#include "app/name_form.h"

#include "people/names.h"

namespace cartes::screens {

bool draw_field(ui::List& list, std::string_view label, std::string_view hint, std::string& value,
                bool is_wrong, bool is_prose) {
  ui::label(list.next(22, 2), label, {.size = 15, .color = ui::kGold, .align = ui::Align::Left});
  const Rect box = list.next(kButtonHeight);
  ui::fill(box, ui::kHollow, 12);
  ui::outline(box, is_wrong ? ui::kError : ui::faded(ui::kWhite, 0.45F), 12, 1.5F);
  const auto edited = ui::text_field({.box = box,
                                      .label = label,
                                      .value = value,
                                      .hint = hint,
                                      .on = is_wrong,
                                      .submits = true,
                                      .prose = is_prose});
  if (edited) value = typed_name(*edited);
  return edited.has_value();
}

void draw_warning(ui::List& list, std::string_view words) {
  list.paragraph(words, {.size = 15, .color = ui::kError, .align = ui::Align::Left});
}

bool NameForm::draw(ui::List& list, bool has_alcohol, std::string_view accept, std::string_view obstacle) {
  const bool is_too_long = may_rename && is_name_too_long(name);
  const char* label = is_for_guest ? text::guest_name() : text::your_name();
  if (may_rename && draw_field(list, label, "", name, is_too_long || was_left_empty || !obstacle.empty())) {
    was_left_empty = false;
    if (is_known_to_abstain && !was_switched) abstains = is_known_to_abstain(name);
    ui::wake_in(0);
  }
  if (is_too_long) draw_warning(list, text::name_over_limit(kMaxNameLength));
  if (was_left_empty) draw_warning(list, text::name_needed());
  if (!obstacle.empty()) draw_warning(list, obstacle);
  if (has_alcohol && ui::switch_row(list, is_for_guest ? text::abstains_label() : text::i_abstain(),
                                    text::abstains_note(), abstains))
    was_switched = true;
  const bool is_usable = (!draw_more || draw_more(list)) && !is_too_long && obstacle.empty();
  if (!ui::button(list.next(kButtonHeight), accept, {.look = ui::Look::Gold, .enabled = is_usable}))
    return false;
  was_left_empty = clean_name(name).empty();
  if (was_left_empty) ui::announce(text::name_needed());
  return !was_left_empty;
}

NameForm guest_form(const SessionPtr& session) {
  return {.is_for_guest = true, .is_known_to_abstain = [session](std::string_view name) {
            return session->arrival(name).abstains;
          }};
}

}  // namespace cartes::screens
