#include "games/rami/table/card_motion.h"

#include <deque>

#include "cards/lists.h"
#include "ui/motion.h"
#include "ui/paint.h"

namespace cartes::screens {
namespace {
constexpr double kSlide = 0.2;
constexpr double kFlight = 0.42;
constexpr double kStagger = 0.025;
}  // namespace

float CardMotion::AnimatedCard::travelled() const {
  return ui::ease_out(ui::progress(start, changes_zone ? kFlight : kSlide));
}
ui::Rect CardMotion::AnimatedCard::where() const { return ui::mix(from, at.box, travelled()); }

void CardMotion::AnimatedCard::draw() const {
  if (!is_face_down && travelled() >= 1)
    return ui::draw_hand_card(at.box, at.card, at.joker_role, at.uncovered);
  // The card is drawn at its final size and scaled, so that a flight rasterises nothing new.
  const ui::Rect box = where();
  const float scale = box.w / at.box.w;
  const ui::ScopedTransform transformed(
      {.pivot = at.box.center(), .scale = {scale, scale}, .offset = box.center() - at.box.center()});
  if (is_face_down) {
    ui::draw_card_back(at.box);
  } else {
    ui::draw_hand_card(at.box, at.card, at.joker_role, at.uncovered);
  }
}

void CardMotion::expect_change(ui::Rect source, ui::Rect sink) {
  source_ = source;
  sink_ = sink;
  changed_ = true;
  changed_at_ = ui::now();
  ui::wake_in(0);
}

void CardMotion::rematch(const std::vector<CardPlacement>& placements) {
  // A deque, because most matches are at the front, where it erases in constant time.
  std::deque<AnimatedCard> old(cards_.begin(), cards_.end());
  cards_.assign(placements.size(), {});
  std::vector<bool> matched(placements.size());
  // Matches new cards to old ones: by id (3), by card, zone and box (2), by card and zone (1), by card (0).
  for (const int strictness : {3, 2, 1, 0}) {
    for (std::size_t index = 0; index < placements.size(); ++index) {
      const CardPlacement& next = placements[index];
      if (matched[index] || (strictness == 3 && next.id == 0)) continue;
      const auto was = std::ranges::find_if(old, [&](const AnimatedCard& animated) {
        if (strictness == 3) return animated.at.id == next.id;
        return animated.at.card == next.card && (strictness < 1 || animated.at.zone == next.zone) &&
               (strictness < 2 || animated.at.box == next.box);
      });
      if (was == old.end()) continue;
      const bool stays = strictness >= 2 && was->at.box == next.box;
      cards_[index] =
          stays ? *was : AnimatedCard{next, was->where(), ui::now(), strictness == 0 || was->in_flight()};
      matched[index] = true;
      old.erase(was);
    }
  }
  double start = ui::now();
  for (std::size_t index = 0; index < placements.size(); ++index) {
    if (matched[index]) continue;
    cards_[index] = {placements[index], source_, source_.w > 0 ? start : -1e9, true};
    start += kStagger;
  }
  if (sink_.w == 0) return;
  for (const AnimatedCard& animated : old)
    leaving_.push_back({{animated.at.card, 0, sink_}, animated.where(), ui::now(), true});
}

void CardMotion::place(const std::vector<CardPlacement>& placements) {
  if (std::exchange(changed_, false) || placements.size() != cards_.size()) rematch(placements);
  // Cards that a scroll or a rotation has shifted go to their new place at once, with no animation.
  for (std::size_t index = 0; index < placements.size(); ++index) cards_[index].at = placements[index];
  std::erase_if(leaving_, [](const AnimatedCard& animated) { return !animated.in_flight(); });
  dragged_.clear();
  source_ = sink_ = {};
}

void CardMotion::send_face_down(ui::Rect from, ui::Rect to) {
  leaving_.push_back({{{}, 0, to}, from, ui::now(), true, true});
}

void CardMotion::drag(int index, ui::Rect box) {
  AnimatedCard& animated = cards_[index];
  animated.from = box;
  animated.start = ui::now();
  animated.changes_zone = true;
  dragged_.push_back(index);
}

void CardMotion::skip() {
  leaving_.clear();
  for (AnimatedCard& animated : cards_) animated.start = -1e9;
}

void CardMotion::draw(int index) const {
  if (!cards_[index].in_flight() && !contains(dragged_, index)) cards_[index].draw();
}

void CardMotion::draw_flights() const {
  for (const AnimatedCard& animated : leaving_) animated.draw();
  for (int index = 0; index < std::ssize(cards_); ++index) {
    const AnimatedCard& animated = cards_[index];
    if (contains(dragged_, index)) {
      ui::draw_hand_card(animated.from, animated.at.card);
    } else if (animated.in_flight() && animated.start <= ui::now()) {
      animated.draw();
    }
  }
}

}  // namespace cartes::screens
