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

float CardMotion::Piece::travelled() const {
  return ui::ease_out(ui::progress(start, crossing ? kFlight : kSlide));
}
ui::Rect CardMotion::Piece::where() const { return ui::mix(from, at.box, travelled()); }

void CardMotion::Piece::draw() const {
  if (!hidden && travelled() >= 1) return ui::draw_hand_card(at.box, at.card, at.stand_in, at.uncovered);
  // Drawn at its final size and scaled, so that a flight rasterises nothing new.
  const ui::Rect box = where();
  const float scale = box.w / at.box.w;
  const ui::Posed posed(
      {.pivot = at.box.center(), .scale = {scale, scale}, .offset = box.center() - at.box.center()});
  if (hidden) {
    ui::draw_card_back(at.box);
  } else {
    ui::draw_hand_card(at.box, at.card, at.stand_in, at.uncovered);
  }
}

void CardMotion::expect_change(ui::Rect source, ui::Rect sink) {
  source_ = source;
  sink_ = sink;
  changed_ = true;
  changed_at_ = ui::now();
  ui::wake_in(0);
}

void CardMotion::rematch(const std::vector<Placement>& placements) {
  // Most matches are at its front, where a deque erases at no cost.
  std::deque<Piece> old(pieces_.begin(), pieces_.end());
  pieces_.assign(placements.size(), {});
  std::vector<bool> matched(placements.size());
  // A card of the hand is known by its id. Any other keeps its exact place if it can, then its zone.
  for (const int strictness : {3, 2, 1, 0}) {
    for (std::size_t index = 0; index < placements.size(); ++index) {
      const Placement& next = placements[index];
      if (matched[index] || (strictness == 3 && next.id == 0)) continue;
      const auto was = std::ranges::find_if(old, [&](const Piece& piece) {
        if (strictness == 3) return piece.at.id == next.id;
        return piece.at.card == next.card && (strictness < 1 || piece.at.zone == next.zone) &&
               (strictness < 2 || piece.at.box == next.box);
      });
      if (was == old.end()) continue;
      const bool stays = strictness >= 2 && was->at.box == next.box;
      pieces_[index] =
          stays ? *was : Piece{next, was->where(), ui::now(), strictness == 0 || was->in_flight()};
      matched[index] = true;
      old.erase(was);
    }
  }
  double start = ui::now();
  for (std::size_t index = 0; index < placements.size(); ++index) {
    if (matched[index]) continue;
    pieces_[index] = {placements[index], source_, source_.w > 0 ? start : -1e9, true};
    start += kStagger;
  }
  if (sink_.w == 0) return;
  for (const Piece& piece : old)
    leaving_.push_back({{piece.at.card, 0, sink_}, piece.where(), ui::now(), true});
}

void CardMotion::place(const std::vector<Placement>& placements) {
  if (std::exchange(changed_, false) || placements.size() != pieces_.size()) rematch(placements);
  // Cards that a scroll or a rotation has shifted go to their new place at once, with no animation.
  for (std::size_t index = 0; index < placements.size(); ++index) pieces_[index].at = placements[index];
  std::erase_if(leaving_, [](const Piece& piece) { return !piece.in_flight(); });
  held_.clear();
  source_ = sink_ = {};
}

void CardMotion::send_hidden(ui::Rect from, ui::Rect to) {
  leaving_.push_back({{{}, 0, to}, from, ui::now(), true, true});
}

void CardMotion::hold(int index, ui::Rect box) {
  Piece& piece = pieces_[index];
  piece.from = box;
  piece.start = ui::now();
  piece.crossing = true;
  held_.push_back(index);
}

void CardMotion::skip() {
  leaving_.clear();
  for (Piece& piece : pieces_) piece.start = -1e9;
}

void CardMotion::draw(int index) const {
  if (!pieces_[index].in_flight() && !contains(held_, index)) pieces_[index].draw();
}

void CardMotion::draw_flights() const {
  for (const Piece& piece : leaving_) piece.draw();
  for (int index = 0; index < std::ssize(pieces_); ++index) {
    const Piece& piece = pieces_[index];
    if (contains(held_, index)) {
      ui::draw_hand_card(piece.from, piece.at.card);
    } else if (piece.in_flight() && piece.start <= ui::now()) {
      piece.draw();
    }
  }
}

}  // namespace cartes::screens
