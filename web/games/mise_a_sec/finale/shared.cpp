#include "games/mise_a_sec/finale/shared.h"

#include "app/card_row.h"
#include "cards/notation.h"

namespace cartes::screens {

std::unique_ptr<FinaleScene> mise_a_sec_finale_entry(App& app, sec::Link& link) {
  ui::guard_against_double_tap();
  return link.view().road ? road_scene(app, link) : pyramid_scene(app, link);
}

Rect cut_finale_actions(Rect& body, float height) {
  return cut_actions(body, ui::is_television() ? 34 : height).at_most(ui::is_television() ? 1e4F : 520, 1e4);
}

std::string absence_words(const sec::Link& link) {
  const TableView& table = link.session()->table();
  const int seat = link.view().player;
  if (link.presence(seat) != Presence::Away || table.awaited != kNoChair) return {};
  return stand_in_words(link);
}

void draw_awaited(Rect actions, const sec::Link& link, const std::string& idle) {
  const TableView& table = link.session()->table();
  actions = actions.at_most(actions.w, 64);
  if (offer_to_stop_waiting(*link.session(), actions)) return;
  ui::text(actions,
           link.is_sending()           ? text::sending()
           : table.awaited != kNoChair ? text::turn_of_absent(name_at(table, table.awaited))
                                       : idle,
           {.size = text_size(18), .color = ui::kGold});
}

void Suspense::begin(double seconds, double hold) {
  hold_ = hold;
  is_settled_ = false;
  since_ = ui::now();
  seconds_ = seconds;
  ui::play(ui::Cue::Card);
  ui::guard_against_double_tap();
}

bool Suspense::settles() {
  if (is_settled_ || (ui::progress(since_, seconds_ + kFlipSeconds + hold_) < 1 && !ui::pressed_anywhere()))
    return false;
  is_settled_ = true;
  settled_at_ = ui::now();
  ui::guard_against_double_tap();
  return true;
}

void Suspense::draw(Rect box, Card card) const {
  if (!is_settled_) return draw_turning_card(box, card, since_, seconds_);
  ui::draw_card(box, card);
}

Lesson::Lesson(App& app, const sec::Link& link, std::string_view name, std::vector<LessonLine> lines)
    : app_(app),
      name_(name),
      lines_(std::move(lines)),
      is_due_(!link.session()->table().only_watches() && !contains(app.settings().lessons_seen, name_)) {}

void Lesson::draw(Rect body, const std::function<void(ui::List&)>& draw_first) {
  const bool is_roomy = body.h > 520;
  const float picture_width = is_roomy ? 116 : 84;
  const float card_width = is_roomy ? 54 : 36;
  const ui::TextStyle style{.size = is_roomy ? 19.F : 16.F, .align = ui::Align::Left};
  const Rect button = cut_finale_actions(body, kButtonHeight);
  {
    ui::List list(body.at_most(520, 1e4), text::help());
    draw_first(list);
    for (const LessonLine& line : lines_) {
      const float height = ui::text_height(line.words, style, list.width() - picture_width - 36);
      Rect row = list.next(std::max(is_roomy ? 120.F : 70.F, height + 20), 6);
      ui::fill(row, ui::kPanel, ui::kRadius);
      row = row.inset(12, 6);
      const Rect picture = row.cut_left(picture_width, 12);
      const std::vector<std::string_view> names = split(line.cards, ' ');
      const int count = static_cast<int>(names.size());
      const Rect fan = picture.at_most(count * (card_width + 4), 1e4);
      for (int index = 0; index < count; ++index) {
        const Rect box = card_in_row(fan, index, count, card_width);
        const std::optional<Card> card = parse_card(names[index]);
        card ? ui::draw_hand_card(box, *card) : ui::draw_card_back(box);
      }
      ui::text(row, line.words, style);
    }
  }
  if (!ui::main_button(button, text::understood())) return;
  is_due_ = false;
  app_.settings().lessons_seen.push_back(name_);
  ui::guard_against_double_tap();
}

}  // namespace cartes::screens
