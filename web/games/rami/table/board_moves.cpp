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
  if (is_new) anchor_ = 0;
  selection_.pick(view_, hand_, ids);
  if (is_new) reveal_highlighted_meld();
}

bool Board::draw_undo_button(Rect box) {
  if (!enabled_ || view_.seat != view_.player || check(view_, {ActionKind::Undo})) return false;
  if (ui::button(box, text::undo_button(), {.size = 15, .shortcut = 'A'}) && !is_sending_) undo();
  return true;
}

// « Tout poser » is undone as one move.
void Board::undo() {
  const auto [before, after] = batch_;
  const bool is_batch = view_.undo.size() == after && after > before;
  if (view_.undo.size() <= after) batch_ = {};
  queued_.assign(is_batch ? after - before : 1, {ActionKind::Undo});
  play_queued();
}

void Board::lay_all() {
  batch_ = {view_.undo.size(), view_.undo.size() + ready_.size()};
  queued_ = ready_;
  play_queued();
}

void Board::play_queued() {
  while (!queued_.empty() && !is_sending_) {
    const rami::Action move = queued_.front();
    queued_.erase(queued_.begin());
    if (check(view_, move)) return queued_.clear();
    attempt(move);
  }
}

void Board::attempt(const rami::Action& action) {
  if (is_sending_) return;
  if (const auto refusal = check(view_, action))
    return handlers_.refuse(text::refusal_words(*refusal, rules_now(view_)));
  playing_ = hand_.find(cards_played(view_, action), selection_.ids());
  Cards order = hand_.without(playing_);
  if (action.kind == ActionKind::Swap) order.push_back(Card::joker());
  if (action.kind != ActionKind::Draw && action.kind != ActionKind::Take) clear_selection();
  ui::guard_against_double_tap();
  handlers_.play(action, action.kind == ActionKind::Undo ? Cards() : order);
  if (!is_sending_) playing_.clear();
}

void Board::choose(const rami::Choices& choices) {
  const auto [ways, refusal] = narrow_to_hint(view_, without_dead_ends(view_, choices), hint_);
  if (refusal) return handlers_.refuse(text::refusal_words(*refusal, rules_now(view_)));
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
  if (touch.tapped) tap_card(index);
}

void Board::tap_card(int index) {
  rami::Picking picking;
  for (int place = 0; place < std::ssize(view_.hand); ++place) {
    if (is_picked(place)) picking.places.push_back(place);
    if (id_at(place) == anchor_) picking.anchor = place;
  }
  // A card that Marlène has outlined is picked alone, even if it lies in a meld.
  const bool picks_groups = assist_ == Assist::Quick && hinted_ != Selection::Ids{id_at(index)};
  picking = after_tap(view_.hand, picks_groups ? groups_ : std::vector<rami::Group>(), picking, index);
  Selection::Ids ids;
  for (const int place : picking.places) ids.push_back(id_at(place));
  select(ids);
  anchor_ = picking.anchor < 0 ? 0 : id_at(picking.anchor);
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
  if (nearest == from) return tap_card(from);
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

void Board::play_main_move(rami::MainMove move) {
  using enum rami::MainMove;
  switch (move) {
    case Draw: return attempt({ActionKind::Draw});
    case Take: return attempt({ActionKind::Take});
    case Pass: return attempt({ActionKind::Pass});
    case Lay: return choose(selection_.ways());
    case LayAll: return lay_all();
    case Discard: return discard(selection_.cards().empty() ? Cards(view_.hand) : selection_.cards());
    case Undo: return undo();
    case Offer: select({id_at(card_to_offer(view_, groups_))}); break;
    case Drop: clear_selection(); break;
  }
  warning_.clear();
  motion_.expect_change({}, {});
  ui::guard_against_double_tap();
  if (move == Offer)
    ui::announce(text::one_then_another(text::card_names(selection_.cards()), selection_.description()));
}

void Board::draw_main_button(Rect box) {
  // In the order of MainMove.
  static constexpr std::array kLabels{text::draw_button,      text::take_button,    text::lay_button,
                                      text::lay_all_button,   text::discard_button, text::pass_button,
                                      text::undo_move_button, text::offer_button,   text::drop_button};
  const bool plays_hint = hint_ && hint_style_ != HintStyle::None && !departs_from_advice();
  const rami::MainMove move =
      plays_hint ? main_move_for(*hint_)
                 : main_move(view_, selection_.cards(), selection_.ways(), hint_, !ready_.empty());
  // A tutorial may want the discard taken, and a meld may be half picked: gold would then mislead.
  const bool is_plain = move == rami::MainMove::Drop || (!plays_hint && hint_is(ActionKind::Take));
  if (!ui::button(box, is_sending_ ? text::sending() : kLabels.at(static_cast<int>(move))(),
                  {.look = is_plain ? ui::Look::Plain : ui::Look::Gold,
                   .enabled = enabled_ && is_my_turn(),
                   .key = "main",
                   .shortcut = 'P'}))
    return;
  if (!plays_hint || move == rami::MainMove::Undo) return play_main_move(move);
  attempt(rami::Action(*hint_));
}

}  // namespace cartes::screens
