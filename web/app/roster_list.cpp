#include "app/roster_list.h"

#include "people/names.h"

namespace cartes::screens {
namespace {
constexpr float kRowHeight = 56;
constexpr float kNoteHeight = 18;
}  // namespace

RosterList::Note RosterList::note_for(int seat, const Player& shown) const {
  const Player& typed = table().roster()[seat];
  if (typed.bot) return {};
  if (is_name_too_long(typed.name)) return {text::name_too_long(kMaxNameLength)};
  const std::string name = clean_name(typed.name);
  if (!name.empty() && name != shown.name) return {text::name_taken(text::isolated(shown.name))};
  const std::string tag = tag_of(shown);
  const std::string total = app_.game(game_).total_words(table().rules(), lineup_.people.totals_of(shown.id));
  std::vector<std::string> notes;
  if (!tag.empty()) notes.push_back(tag);
  if (!total.empty()) notes.push_back(text::total_tonight(total));
  return {text::joined(notes, text::kTagSeparator), tag.empty() ? ui::kMuted : ui::kWater};
}

void RosterList::draw_avatar(Rect box, int seat, const Player& shown) {
  const std::string name = text::edit_player(shown.name);
  const ui::Touch touch = ui::control({.box = box, .label = name, .key = "avatar", .draggable = true});
  ui::draw_icon(ui::Icon::Grip, box.cut_left(14).centered(16, 16).moved(2, 0), ui::faded(ui::kText, 0.6F));
  ui::emoji(box.centered(38, 38), shown.emoji);
  if (touch.tapped) app_.open(player_sheet(app_, game_, seat, sheet_row()));
  if (!touch.dragged) return;
  dragged_ = seat;
  finger_y_ = touch.position.y;
}

void RosterList::draw_name(Rect box, int seat, const Player& shown) {
  if (shown.bot) return ui::text(box.inset(10, 0), shown.name, {.align = ui::Align::Left});
  const std::string typed = table().roster()[seat].name;
  const std::string label = text::name_field(seat + 1);
  ui::fill(box, ui::kHollow, 12);
  // The <input> element is hidden under a sheet, so the name is drawn instead.
  if (ui::is_covered()) ui::label(box.inset(10, 0), text::isolated(shown.name), {.align = ui::Align::Left});
  const auto edited = ui::text_field({.box = box,
                                      .label = label,
                                      .key = "name",
                                      .value = typed,
                                      .hint = shown.name,
                                      .on = is_name_too_long(typed)});
  if (!edited) return;
  table().rename_player(seat, *edited);
  if (is_name_too_long(*edited) && !is_name_too_long(typed)) ui::announce(note_for(seat, shown).words);
}

void RosterList::draw_row(Rect row, int seat, const Player& shown, const Note& note) {
  ui::fill(row, ui::kPanel, ui::kRadius);
  if (seat == dragged_) ui::outline(row, ui::kGold, ui::kRadius);
  Rect line = row.cut_top(kRowHeight).inset(0, (kRowHeight - kTouchSize) / 2);
  draw_avatar(line.cut_left(54), seat, shown);
  const Rect cross = line.cut_right(kTouchSize);
  // On a narrow phone the name needs the room.
  const Rect role = line.cut_right(role_width() - (ui::whole_screen().w < 360 ? 12 : 0), 4);
  draw_name(line, seat, shown);
  draw_role(role, seat, shown);
  if (ui::icon_button(cross, ui::Icon::Close, text::remove_player(shown.name),
                      table().can_remove_player(seat), 0)) {
    removed_ = seat;
  }
  ui::text(row.inset(14, 0).moved(0, -4), note.words,
           {.size = 13, .color = note.color, .align = ui::Align::Left});
}

void RosterList::draw_earlier_group(ui::List& list) {
  const Roster* group = table().earlier_group();
  if (group == nullptr ||
      !ui::link_row(list.next(66), text::earlier_group(), text::names_in_brief(seated(*group))))
    return;
  table().take_earlier_group();
  ui::guard_against_double_tap();
}

void RosterList::follow_drag() {
  for (int seat = 0; dragged_ >= 0 && seat < std::ssize(rows_); ++seat) {
    const float middle = rows_[seat].center().y;
    if (seat == dragged_ || (seat < dragged_ ? finger_y_ > middle + 12 : finger_y_ < middle - 12)) continue;
    table().move_player(dragged_, seat);
    ui::wake_in(0);
    return;
  }
}

void RosterList::draw(Rect area) {
  lineup_ = table().lineup();
  const std::vector<Player>& players = lineup_.players;
  ui::List list(area, text::players_label());
  if (table().is_unfinished())
    list.paragraph(next_game_note(), {.size = 13, .color = ui::kWater, .align = ui::Align::Left});
  rows_.clear();
  if (!ImGui::IsMouseDown(0)) dragged_ = -1;
  for (int seat = 0; seat < std::ssize(players); ++seat) {
    const ui::ScopedId scope(static_cast<int>(table().roster()[seat].chair));
    const Note note = note_for(seat, players[seat]);
    rows_.push_back(list.next(kRowHeight + (note.words.empty() ? 0 : kNoteHeight), 6));
    draw_row(rows_.back(), seat, players[seat], note);
  }
  Rect last = rows_.back();
  if (table().can_add_player()) {
    last = list.next(48);
    if (draw_additions(last)) {
      ui::guard_against_double_tap();
      frames_to_reveal_ = 3;
    }
  }
  draw_options(list);
  // The browser's copy of the list takes a few frames to grow, and cannot scroll to a new row before that.
  if (frames_to_reveal_ > 0) {
    ui::wake_in(0);
    if (--frames_to_reveal_ == 0) list.reveal(last);
  }
  follow_drag();
  if (removed_ >= 0) {
    table().remove_player(std::exchange(removed_, -1));
    ui::guard_against_double_tap();
  }
}

}  // namespace cartes::screens
