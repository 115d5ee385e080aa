#include <map>

#include "games/rami/marlene/review.h"
#include "games/rami/pages/curve.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"

namespace cartes::screens::review {
namespace {

// The seats whose play this phone may review.
std::vector<int> seats_of(const rami::Link& link) {
  if (!link.is_shared()) return {link.view().seat};
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(link.players()); ++seat) {
    if (!link.players()[seat].bot) seats.push_back(seat);
  }
  return seats;
}

void draw_share(Rect box, std::string_view name, int points, int most, float grown) {
  const std::string figure = text::review_signed(points < 0 ? 0 : points == 0 ? 1 : 2, std::abs(points));
  ui::report({.role = ui::Role::Text, .box = box, .label = text::name_with_amount(name, figure)});
  ui::fill(box, ui::kPanel, ui::kRadius);
  box = box.inset(12, 7);
  const ui::Color color = points < 0 ? ui::kError : ui::kSuccess;
  ui::label(box.cut_right(64, 8), figure,
            {.size = 24, .color = color, .align = ui::Align::Right, .title = true});
  Rect bar = box.cut_bottom(7, 3);
  ui::fill(bar, ui::kHollow, 3.5F);
  if (points != 0)
    ui::fill(bar.cut_left(std::max(7.F, bar.w * grown * std::abs(points) / most)), color, 3.5F);
  ui::label(box, name, {.size = 15, .align = ui::Align::Left});
}

class Summary : public Screen {
 public:
  Summary(App& owner, const rami::Link& link)
      : Screen(owner, {.theme = &ui::kFelt, .is_side_page = true}),
        end_(link.view()),
        hands_(link.final_hands()),
        players_(link.players()),
        seats_(seats_of(link)) {}

  bool work() override {
    if (is_ready_) return false;
    if (!reviewer_) {
      reviewed_ = std::make_shared<Reviewed>(Reviewed{{end_, hands_}, players_, seats_[whose_]});
      reviewer_.emplace(reviewed_->replay, reviewed_->seat, opponent_among(players_));
      return true;
    }
    is_ready_ = reviewer_->think();
    if (!is_ready_) return true;
    reviewed_->review = reviewer_->review();
    for (const rami::TurningPoint& point : reviewed_->review.turning_points)
      better_words_[point.index] = better_words(*reviewed_, point);
    return false;
  }

  void draw() override {
    Rect body = begin_page(app, text::review_title());
    const Rect action = cut_actions(body, kButtonHeight);
    const bool has_turns = is_ready_ && reviewed_->replay.turn_count() > 0;
    {
      ui::List list(body, text::review_title());
      if (seats_.size() > 1) draw_seats(list);
      if (has_turns) {
        draw_findings(list);
      } else {
        const char* words = is_ready_ ? text::review_none() : text::review_thinking();
        draw_speech(list.next(speech_height(words, list.width())), words);
        since_ = ui::now();
      }
    }
    if (has_turns && ui::is_landscape()) {
      Rect side{action.x, body.y, action.w, std::min(190.F, action.y - body.y - kGap)};
      ui::label(side.cut_top(26, 2), text::review_chances(), {.size = 15});
      draw_chances(side, *reviewed_, -1, 1);
    }
    if (!is_ready_) platform::ask_for_work();
    if (ui::button(action, text::review_replay(), {.look = ui::Look::Gold, .enabled = has_turns}))
      app.open(turns(app, reviewed_, 0));
  }

 private:
  void draw_seats(ui::List& list) {
    list.section(text::review_whose());
    std::vector<std::string> names(seats_.size());
    std::ranges::transform(seats_, names.begin(),
                           [&](int seat) { return text::isolated(players_[seat].name); });
    if (const std::optional<int> tapped =
            pages::draw_chips(list, names, [&](int index) { return index == whose_; })) {
      whose_ = *tapped;
      reviewer_.reset();
      is_ready_ = false;
    }
  }

  void draw_findings(ui::List& list) {
    const rami::Review& found = reviewed_->review;
    const float grown = ui::ease_out(ui::progress(since_, 0.45));
    if (!ui::is_landscape()) {
      list.section(text::review_chances());
      draw_chances(list.next(ui::is_compact() ? 130 : 160), *reviewed_, -1, grown);
    }
    list.section(text::review_points());
    if (found.turning_points.empty())
      draw_speech(list.next(speech_height(text::review_flawless(), list.width())), text::review_flawless());
    for (const rami::TurningPoint& point : found.turning_points) {
      const int number = reviewed_->replay.turns()[point.index].number + 1;
      if (ui::link_row(list.next(62, 6), text::review_point(number, point.cost), better_words_[point.index]))
        app.open(turns(app, reviewed_, point.index));
    }
    const int lead = found.luck + found.play;
    const int most = std::max({1, std::abs(found.luck), std::abs(found.play)});
    list.section(text::review_split());
    list.paragraph(text::review_result(lead >= 0, std::abs(lead), players_.size() > 2),
                   {.size = 15, .align = ui::Align::Left});
    draw_share(list.next(50, 6), text::review_luck(), found.luck, most, grown);
    draw_share(list.next(50), text::review_play(), found.play, most, grown);
    list.paragraph(text::review_note(), {.size = 14, .color = ui::kMuted, .align = ui::Align::Left});
  }

  rami::View end_;
  std::vector<rami::FinalHand> hands_;
  std::vector<Player> players_;
  std::vector<int> seats_;
  int whose_ = 0;
  std::shared_ptr<Reviewed> reviewed_;
  std::optional<rami::Reviewer> reviewer_;
  // By turn. They are kept, since wording one plays its turn again.
  std::map<int, std::string> better_words_;
  bool is_ready_ = false;
  double since_ = 0;
};

}  // namespace

const rami::TurningPoint* Reviewed::point_at(int turn) const {
  const auto found = std::ranges::find(review.turning_points, turn, &rami::TurningPoint::index);
  return found == review.turning_points.end() ? nullptr : &*found;
}

std::string steps_at(const Reviewed& reviewed, const rami::TurningPoint& point, const rami::Actions& moves) {
  const rami::ActionKind first = moves.front().kind;
  const bool picks_up = first == rami::ActionKind::Draw || first == rami::ActionKind::Take;
  if (point.better.front().kind == reviewed.replay.turns()[point.index].moves.front().kind || !picks_up) {
    const rami::Actions rest(moves.begin() + (picks_up ? 1 : 0), moves.end());
    if (rest.size() <= 2) return text::turn_words(rest);
    // The table shows which cards, so a count is enough.
    const auto held = [&](const rami::Replay::Moment& moment) {
      return std::ssize(moment.hands[reviewed.seat]);
    };
    const auto laid =
        held(reviewed.replay.before(point.index)) - held(reviewed.replay.after_playing(point.index, moves));
    return text::steps_lay_then(static_cast<int>(laid) - (picks_up ? 0 : 1), text::turn_words({rest.back()}));
  }
  if (first == rami::ActionKind::Draw) return text::step_draw();
  return text::step_take(text::the_card(reviewed.replay.before(point.index).shown.discard.back()));
}

std::string better_words(const Reviewed& reviewed, const rami::TurningPoint& point) {
  const rami::Reason reason = point.advice.reason;
  return text::review_better_was(reason == rami::Reason::GoOut || reason == rami::Reason::TakeToGoOut,
                                 steps_at(reviewed, point, point.better));
}

void draw_chances(Rect box, const Reviewed& reviewed, int turn, float grown) {
  const std::vector<int>& chances = reviewed.review.chances;
  const auto [low, high] = std::ranges::minmax(std::span(chances).first(chances.size() - 1));
  const pages::Curve curve{
      .lines = {{chances}},
      .levels = {{0, text::percentage(0)}, {50, text::percentage(50)}, {100, text::percentage(100)}},
      .first_label = text::review_turn(reviewed.replay.turns().front().number + 1),
      .last_label = text::review_turn(reviewed.replay.turns().back().number + 1),
      .description = text::review_curve_said(chances.front(), low, high, chances.back())};
  const std::vector<ImVec2> points = pages::draw_curve(box, curve, grown);
  if (turn >= 0) {
    ui::fill({points[turn + 1].x - 1, box.y + 8, 2, box.h - 30}, ui::kText);
    ui::disc(points[turn + 1], 5, ui::kText);
  }
  for (const rami::TurningPoint& point : reviewed.review.turning_points) {
    ui::disc(points[point.index + 1], 9, ui::kError);
    ui::label(Rect::around(points[point.index + 1], 18, 18), "!",
              {.size = 14, .color = ui::kOnGold, .title = true});
  }
}

ScreenPtr summary(App& app, const rami::Link& link) { return std::make_unique<Summary>(app, link); }

}  // namespace cartes::screens::review
