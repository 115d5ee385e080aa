#include "cards/lists.h"
#include "games/rami/table/board.h"
#include "games/rami/text/words.h"
#include "ui/feedback.h"

namespace cartes::screens {

using rami::ActionKind;

std::function<bool()> Board::watch_for_change() const {
  return [this, seen = changes_] { return changes_ != seen; };
}

void Board::select(const Selection::Ids& ids) {
  const bool is_new = ids != selection_.ids();
  selection_.pick(view_, hand_, ids);
  if (is_new) reveal_highlighted_meld();
}

bool Board::draw_undo_button(Rect box) {
  if (!enabled_ || view_.seat != view_.player || check(view_, {ActionKind::Undo})) return false;
  if (ui::button(box, text::undo_button(), {.size = 15, .shortcut = 'A'}) && !is_sending_) {
    ui::guard_against_double_tap();
    clear_selection();
    handlers_.play({ActionKind::Undo}, {});
  }
  return true;
}

void Board::attempt(const rami::Action& action) {
  if (is_sending_) return;
  if (const auto refusal = check(view_, action))
    return handlers_.refuse(text::refusal_words(*refusal, view_.rules));
  playing_ = hand_.find(cards_played(view_, action), selection_.ids());
  Cards order = hand_.without(playing_);
  if (action.kind == ActionKind::Swap) order.push_back(Card::joker());
  if (action.kind != ActionKind::Draw && action.kind != ActionKind::Take) clear_selection();
  ui::guard_against_double_tap();
  handlers_.play(action, order);
  if (!is_sending_) playing_.clear();
}

void Board::choose(const rami::Choices& choices) {
  const auto [ways, refusal] = narrow_to_hint(view_, without_dead_ends(view_, choices), hint_);
  if (refusal) return handlers_.refuse(text::refusal_words(*refusal, view_.rules));
  if (ways.size() == 1) return attempt(ways.front());
  app_.open(
      choice_sheet(app_, view_, ways, [this](const rami::Action& way) { attempt(way); }, watch_for_change()));
}

void Board::discard(const Cards& cards) {
  const rami::Action action{ActionKind::Discard, cards};
  if (!needs_confirmation(view_, action, hint_)) return attempt(action);
  app_.open(dialog(app_, {.title = text::doubt_title(),
                          .body = text::doubt_body(text::the_cards(cards)),
                          .accept = text::doubt_keep(),
                          .decline = text::doubt_discard(),
                          .on_decline = [this, action] { attempt(action); },
                          .is_outdated = watch_for_change()}));
}

std::vector<int> Board::dragged_indices(int index) const {
  if (!is_picked(index)) return {index};
  std::vector<int> indices;
  for (int other = 0; other < std::ssize(view_.hand); ++other) {
    if (is_picked(other)) indices.push_back(other);
  }
  return indices;
}

void Board::touch_card(int index, const ui::Touch& touch) {
  const Drag drag{index, touch.position, touch.travel};
  if (touch.dragged) drag_ = drag;
  if (touch.dropped) pending_move_ = [this, drag] { drop(drag); };
  if (!touch.tapped) return;
  Selection::Ids ids = selection_.ids();
  if (std::erase(ids, id_at(index)) == 0) ids.push_back(id_at(index));
  select(ids);
  warning_.clear();
  motion_.expect_change({}, {});
  ui::play(ui::Cue::Tap);
  if (!selection_.description().empty()) ui::announce(selection_.description());
}

std::optional<int> Board::meld_at(ImVec2 point) const {
  for (int meld = 0; meld < std::ssize(meld_boxes_); ++meld) {
    if (meld_boxes_[meld].inset(-4, -4).contains(point)) return meld;
  }
  return std::nullopt;
}

void Board::reorder(int from, ImVec2 point) {
  const int nearest = nearest_slot(point);
  // A card dropped on its own slot counts as a tap by a finger that slipped.
  if (nearest == from) return touch_card(from, {.tapped = true});
  hand_.move(dragged_ids(from), nearest);
  handlers_.reorder(Cards(hand_.cards()));
}

void Board::drop(const Drag& drag) {
  const bool on_discard = layout_.discard.inset(-8, -6).contains(drag.position);
  if (!on_discard && layout_.hand.inset(-12, -12).contains(drag.position))
    return reorder(drag.index, drag.position);
  if (!on_discard && !layout_.melds.contains(drag.position)) return;
  if (!is_picked(drag.index)) select({id_at(drag.index)});
  if (on_discard) return discard(selection_.cards());
  // A full table has no empty spot, so a new meld may be dropped on top of another.
  const std::optional<int> meld = meld_at(drag.position);
  const bool onto = meld && (selection_.fits(*meld) || !selection_.makes_new_meld());
  choose(onto ? rami::ways_onto(view_, *meld, selection_.cards())
              : rami::ways_to_meld(view_, selection_.cards()));
}

void Board::draw_main_button(Rect box) {
  const Cards& picked = selection_.cards();
  const auto offer = [&](std::string_view words, bool usable) {
    // When the hint is to take the discard, a gold button here would look like the advised one.
    const ui::Look look = hint_is(ActionKind::Take) ? ui::Look::Plain : ui::Look::Gold;
    return ui::button(box, words,
                      {.look = look, .enabled = enabled_ && usable, .key = "main", .shortcut = 'P'});
  };
  const ActionKind kind = main_move(view_, picked, selection_.ways(), hint_);
  if (is_sending_) {
    offer(text::sending(), false);
  } else if (kind == ActionKind::Pass) {
    if (offer(text::pass_button(), true)) attempt({kind});
  } else if (kind == ActionKind::Draw) {
    if (offer(text::draw_button(), is_my_turn())) attempt({kind});
  } else if (kind == ActionKind::Meld) {
    if (offer(text::lay_button(), true)) choose(selection_.ways());
  } else if (offer(text::discard_button(), !picked.empty())) {
    discard(picked);
  }
}

}  // namespace cartes::screens
