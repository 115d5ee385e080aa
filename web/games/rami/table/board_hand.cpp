#include "cards/lists.h"
#include "cards/notation.h"
#include "games/rami/table/board.h"
#include "games/rami/text/words.h"
#include "ui/cached_draw.h"
#include "ui/feedback.h"
#include "ui/hash.h"

namespace cartes::screens {
namespace {

// The button shows three example cards in sorted order.
void paint_sort_button(Rect box, std::string_view example, std::string_view words) {
  const ui::CachedDraw cached(ui::hash_of(example), box);
  if (!cached.must_paint()) return;
  ui::fill(box, ui::kHollow, ui::kRadius);
  ui::outline(box, ui::faded(ui::kWhite, 0.22F), ui::kRadius, 1);
  Rect inside = box.inset(3, 3);
  if (box.w >= 50) ui::label(inside.cut_bottom(16), words, {.size = 12.5F});
  const Cards cards = *parse_cards(example);
  const float width = std::min(17.F, inside.w / 3);
  for (int index = 0; index < std::ssize(cards); ++index) {
    const Rect tile = inside.centered(3 * width, std::min(24.F, inside.h - 2)).column(index, 3, 1);
    const ui::Color ink = ui::suit_color(cards[index].suit());
    ui::fill(tile, ui::kText, 2.5F);
    ui::glyph(tile.center() - ImVec2(0, 4), text::rank_index(cards[index].rank()),
              {.size = 12, .color = ink, .title = true});
    ui::draw_pip(cards[index].suit(), Rect::around(tile.center() + ImVec2(0, 6), 7, 7), ink);
  }
}

bool sort_button(Rect box, std::string_view example, std::string_view words, const ui::Node& node) {
  const ui::Touch touch = ui::control(node);
  ui::Transform transform = ui::press_transform(box, touch);
  if (!node.enabled) transform.opacity = 0.45F;
  const ui::ScopedTransform transformed(transform);
  paint_sort_button(box, example, words);
  if (touch.tapped) ui::play(ui::Cue::Card);
  return touch.tapped;
}

}  // namespace

bool Board::is_picked(int index) const { return contains(selection_.ids(), id_at(index)); }

bool Board::is_leaving(int index) const { return is_sending_ && contains(playing_, id_at(index)); }

// Laying any joker makes up for a recovered one, so the last jokers of the hand are the ones marked.
bool Board::is_owed(int index) const {
  const Card card = view_.hand[index];
  const int jokers_owed = card.is_joker() ? view_.jokers_owed : static_cast<int>(view_.taken == card);
  return std::count(view_.hand.begin() + index, view_.hand.end(), card) <= jokers_owed;
}

CardPlacement Board::place_in_hand(int index) const {
  const auto previewed = std::ranges::find(preview_, id_at(index));
  const HandSlot& slot =
      slots_[preview_.size() == slots_.size() && previewed != preview_.end() ? previewed - preview_.begin()
                                                                             : index];
  const bool is_raised = is_picked(index) || is_leaving(index);
  return {view_.hand[index],
          kHandZone,
          slot.card.moved(0, is_raised ? -slot.lift : 0),
          {},
          id_at(index),
          {slot.touch.w / slot.card.w, slot.touch.h / slot.card.h}};
}

int Board::nearest_slot(ImVec2 point) const {
  const auto distance = [&](const HandSlot& slot) {
    const ImVec2 gap = slot.touch.center() - point;
    return gap.x * gap.x + gap.y * gap.y;
  };
  return static_cast<int>(std::ranges::min_element(slots_, {}, distance) - slots_.begin());
}

// Opens a gap in the hand where the dragged cards would be dropped.
void Board::open_gap() {
  Selection::Ids order;
  if (drag_ && has_index(slots_, drag_->index) && layout_.hand.inset(-12, -12).contains(drag_->position)) {
    rami::TrackedHand trial = hand_;
    const int from = drag_->index;
    const int to = nearest_slot(drag_->position);
    if (to != from) trial.move(dragged_ids(from), to);
    order = trial.ids();
  }
  if (std::exchange(preview_, order) != order) motion_.expect_change({}, {});
}

// A rim round the meld that starts at that card, drawn under its cards.
void Board::draw_tray(int first) const {
  const HandSlot& slot = slots_[first];
  if (slot.group_width == 0 || !preview_.empty() || !motion_.has_landed(first)) return;
  ui::fill(Rect{slot.card.x, slot.card.y, slot.group_width, slot.card.h}.inset(-3.5F, -4), ui::kSuccess,
           slot.card.w * 0.1F + 3);
}

void Board::draw_marks(int index, Rect box) const {
  if (is_picked(index)) {
    ui::outline_card(box, ui::kGold);
  } else if (is_owed(index)) {
    ui::outline_card(box, ui::kError);
  } else if (contains(hinted_, id_at(index))) {
    ui::outline_card(box, ui::kWater);
  }
  if (!contains(drawn_, id_at(index))) return;
  const ImVec2 dot{box.x + std::min(box.w * 0.56F, slots_[index].touch.w - 7), box.y + 3};
  ui::disc(dot, 7, ui::kOnGold);
  ui::disc(dot, 5.5F, ui::kGold);
}

void Board::draw_owed_tag() const {
  int index = static_cast<int>(view_.hand.size()) - 1;
  while (index >= 0 && !is_owed(index)) --index;
  if (index < 0) return;
  const HandSlot& slot = slots_[index];
  const bool top_row = slot.touch.h < slot.card.h;
  const float x = std::clamp(slot.touch.center().x, layout_.hand.x + 62, layout_.hand.right() - 62);
  const Rect tag = Rect::around({x, top_row ? slot.card.y - 8 : slot.card.bottom() - 8}, 124, 20);
  ui::pill(tag, text::owed_tag(), ui::kError);
  ui::report({.role = ui::Role::Text, .box = tag, .label = text::owed_tag()});
}

void Board::draw_hand() {
  for (int index = 0; index < std::ssize(view_.hand); ++index) {
    const ui::ScopedId scope(id_at(index));
    const bool drawn = contains(drawn_, id_at(index));
    touch_card(index, ui::control({.role = ui::Role::Toggle,
                                   .box = slots_[index].touch,
                                   .label = card_names_[index],
                                   .hint = is_owed(index) ? text::owed_tag()
                                           : drawn        ? text::drawn_tag()
                                                          : card_hints_[index].c_str(),
                                   .enabled = enabled_,
                                   .on = is_picked(index),
                                   .draggable = true,
                                   .in_row = true,
                                   .shortcut = 'M'}));
  }
  const std::vector<int> lifted = drag_ ? dragged_indices(drag_->index) : std::vector<int>{};
  for (int place = 0; place < std::ssize(lifted); ++place) {
    const float shift = (place - (lifted.size() - 1) / 2.F) * layout_.card_width * ui::kIndexWidth;
    // The card is drawn above the finger, which would otherwise hide it.
    motion_.drag(lifted[place], ui::card_box(drag_->position + ImVec2(shift, -18), layout_.card_width));
  }
  // The gap is computed one frame behind the finger, so another frame is needed.
  if (drag_.has_value() == preview_.empty() && (!drag_ || layout_.hand.contains(drag_->position)))
    ui::wake_in(0);
  const Selection::Ids& order = preview_.size() == slots_.size() ? preview_ : hand_.ids();
  for (const int id : order) {
    const int index = static_cast<int>(std::ranges::find(hand_.ids(), id) - hand_.ids().begin());
    if (!has_index(view_.hand, index)) continue;
    draw_tray(index);
    const ui::ScopedTransform transformed({.opacity = is_leaving(index) ? 0.55F : 1});
    motion_.draw(index);
    if (!contains(lifted, index) && motion_.has_landed(index)) draw_marks(index, motion_.where(index));
  }
  draw_owed_tag();
}

void Board::draw_sort_buttons(Rect by_runs, Rect by_sets) {
  const bool enabled = !view_.hand.empty() && view_.phase != rami::Phase::Over;
  const auto sort = [&](Cards (*sorted)(Cards), const char* words) {
    // A second tap sorts the melds' cards too, which shows other ways to group them.
    const Cards grouped = assist_ == Assist::None ? view_.hand : melds_first(view_, sorted);
    const Cards plain = sorted(view_.hand);
    // A hand that looks as it was dealt would be grouped again after a reload.
    const bool keeps_groups = assist_ == Assist::Quick && looks_as_dealt(view_, plain);
    handlers_.reorder(grouped == view_.hand && !keeps_groups ? plain : grouped);
    ui::announce(words);
  };
  if (sort_button(by_runs, "5H 6H 7H", text::runs_button(),
                  {.box = by_runs, .label = text::sort_by_runs(), .enabled = enabled, .shortcut = 'T'})) {
    sort(rami::sorted_by_suit, text::sorted_by_suit());
  }
  if (sort_button(by_sets, "7S 7H 7C", text::sets_button(),
                  {.box = by_sets, .label = text::sort_by_sets(), .enabled = enabled, .shortcut = 'R'})) {
    sort(rami::sorted_by_rank, text::sorted_by_rank());
  }
}

}  // namespace cartes::screens
