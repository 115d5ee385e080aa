#include "cards/lists.h"
#include "french/rami_words.h"
#include "screens/rami_table/board.h"
#include "ui/feedback.h"

namespace cartes::screens {

using rami::ActionKind;

Cards cards_played(const rami::View& view, const rami::Action& move) {
  if (move.kind != ActionKind::Extend) return move.cards;
  return rami::without(move.cards, view.table[move.meld]).value_or(Cards{});
}

void Board::attempt(const rami::Action& action) {
  if (const auto refusal = check(view_, action)) return handlers_.refuse(french::refusal_words(*refusal));
  // Of twins the rules take the later one, so the picked cards go last: the others keep their places.
  const Cards played = cards_played(view_, action);
  if (!played.empty() && rami::sorted_by_suit(played) == rami::sorted_by_suit(selection_.cards())) {
    Cards kept;
    for (int index = 0; index < std::ssize(view_.hand); ++index) {
      if (!selection_.has(index)) kept.push_back(view_.hand[index]);
    }
    if (kept != rami::without(view_.hand, played)) handlers_.reorder(rami::joined(kept, played));
  }
  if (action.kind != ActionKind::Draw && action.kind != ActionKind::Take) clear_selection();
  ui::guard_against_double_tap();
  handlers_.play(action);
}

bool Board::follows_hint(ActionKind kind) const {
  return points_at(kind) &&
         rami::sorted_by_suit(cards_played(view_, *hint_)) == rami::sorted_by_suit(selection_.cards());
}

void Board::choose(const rami::Choices& choices) {
  // Marlène has already said which way, though she may write a set in another order.
  const auto is_advised = [&](const rami::Action& way) {
    return follows_hint(way.kind) && way.meld == hint_->meld;
  };
  if (std::ranges::any_of(choices.actions, is_advised)) return attempt(rami::Action(*hint_));
  if (choices.actions.empty()) return handlers_.refuse(french::refusal_words(*choices.refusal));
  if (choices.actions.size() == 1) return attempt(rami::Action(choices.actions.front()));
  app_.open(choice_sheet(app_, view_, choices.actions, [this](const rami::Action& way) { attempt(way); }));
}

void Board::discard(const Cards& cards) {
  const rami::Action action{ActionKind::Discard, cards};
  if (check(view_, action) || !rami::could_be_laid(view_, cards.front())) return attempt(action);
  app_.open(dialog(app_, {.title = "Cette carte peut se poser",
                          .body = "Veux-tu vraiment jeter " + french::the_cards(cards) + " ?",
                          .accept = "La garder",
                          .decline = "Défausser quand même",
                          .on_decline = [this, action] { attempt(action); }}));
}

std::vector<int> Board::dragged_indices(int index) const {
  if (!selection_.has(index)) return {index};
  std::vector<int> indices;
  for (int other = 0; other < std::ssize(view_.hand); ++other) {
    if (selection_.has(other)) indices.push_back(other);
  }
  return indices;
}

void Board::touch_card(int index, const ui::Touch& touch) {
  const Drag drag{index, touch.position, touch.travel};
  if (touch.dragged) drag_ = drag;
  if (touch.dropped) pending_ = [this, drag] { drop(drag); };
  if (!touch.tapped) return;
  selection_.toggle(view_, index);
  warning_.clear();
  motion_.expect_change({}, {});
  ui::play(ui::Cue::Tap);
  if (!selection_.verdict().empty()) ui::announce(selection_.verdict());
}

std::optional<int> Board::meld_at(ImVec2 point) const {
  for (int meld = 0; meld < std::ssize(meld_boxes_); ++meld) {
    if (meld_boxes_[meld].inset(-4, -4).contains(point)) return meld;
  }
  return std::nullopt;
}

void Board::reorder(int from, ImVec2 point) {
  int nearest = from;
  const auto distance = [&](int index) {
    const ImVec2 gap = slots_[index].touch.center() - point;
    return gap.x * gap.x + gap.y * gap.y;
  };
  for (int index = 0; index < std::ssize(slots_); ++index) {
    if (distance(index) < distance(nearest)) nearest = index;
  }
  // A tap with a wobble.
  if (nearest == from) return touch_card(from, {.tapped = true});
  Cards hand;
  Cards moved;
  const std::vector<int> indices = dragged_indices(from);
  for (int index = 0; index < std::ssize(view_.hand); ++index) {
    (contains(indices, index) ? moved : hand).push_back(view_.hand[index]);
  }
  hand.insert(hand.begin() + std::min<std::size_t>(nearest, hand.size()), moved.begin(), moved.end());
  handlers_.reorder(hand);
}

void Board::drop(const Drag& drag) {
  const bool on_discard = layout_.discard.inset(-8, -6).contains(drag.position);
  if (!on_discard && layout_.hand.inset(-12, -12).contains(drag.position))
    return reorder(drag.index, drag.position);
  if (!on_discard && !layout_.melds.contains(drag.position)) return;
  if (!selection_.has(drag.index)) {
    clear_selection();
    selection_.toggle(view_, drag.index);
  }
  if (on_discard) return discard(selection_.cards());
  // On a full table there is no bare spot, so a new meld may be dropped on any other.
  const std::optional<int> meld = meld_at(drag.position);
  const bool onto = meld && (selection_.fits(*meld) || !selection_.makes_new_meld());
  choose(onto ? rami::ways_onto(view_, *meld, selection_.cards())
              : rami::ways_to_meld(view_, selection_.cards()));
}

void Board::draw_main_button(Rect box) {
  const Cards& picked = selection_.cards();
  const auto offer = [&](std::string_view words, bool usable) {
    return ui::button(box, words, {.look = ui::Look::Gold, .enabled = enabled_ && usable, .key = "main"});
  };
  if (selection_.ways().actions.empty() && !check(view_, {ActionKind::Pass})) {
    if (offer("Passer", true)) attempt({ActionKind::Pass});
  } else if (view_.phase == rami::Phase::Draw) {
    if (offer("Piocher", is_my_turn())) attempt({ActionKind::Draw});
  } else if (picked.size() > 1 ||
             (!selection_.ways().actions.empty() && !follows_hint(ActionKind::Discard))) {
    if (offer("Poser", true)) choose(selection_.ways());
  } else if (offer("Défausser", !picked.empty())) {
    discard(picked);
  }
}

}  // namespace cartes::screens
