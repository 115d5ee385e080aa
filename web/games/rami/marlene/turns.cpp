#include "games/rami/marlene/review.h"
#include "games/rami/text/words.h"
#include "rami/assist/arrange.h"
#include "ui/feedback.h"

namespace cartes::screens::review {
namespace {

// Plays on from that turn, on a device of its own. Computers take the other people's places.
void play_from(App& app, const Reviewed& reviewed, int turn) {
  Roster guests;
  for (const Player& player : reviewed.players) {
    const bool is_own = std::ssize(guests) == reviewed.seat;
    guests.push_back({.name = player.name, .emoji = player.emoji});
    if (!is_own) guests.back().bot = player.bot.value_or(Level::Normal);
  }
  const rami::Rules& rules = reviewed.replay.before(turn).shown.rules;
  SessionPtr session =
      LocalSession::scripted(rami_game(), rami::options_of(with_clock(rules, rami::Rules().clock)),
                             std::move(guests), script_of(reviewed.replay, turn));
  if (!session) return;
  app.open(rami_practice(app, std::move(session), reviewed.replay.scores()[reviewed.seat]));
  app.toast(
      text::review_practice(std::ranges::count(reviewed.players, std::optional<Level>(), &Player::bot) > 1));
}

class Turns : public Screen {
 public:
  Turns(App& owner, ReviewedPtr reviewed, int turn)
      : Screen(owner, {.theme = &ui::kFelt}), reviewed_(std::move(reviewed)) {
    go_to(turn);
  }

  void draw() override {
    const rami::Replay::Turn& turn = reviewed_->replay.turns()[turn_];
    const std::string title =
        text::review_turn_of(turn.number + 1, text::isolated(reviewed_->players[turn.seat].name));
    Rect body = begin_page(app, title);
    const Rect actions = cut_actions(body, kButtonHeight);
    if (ui::is_landscape()) {
      draw_chances({actions.x, body.y, actions.w, std::min(160.F, actions.y - body.y - kGap)}, *reviewed_,
                   turn_, 1);
    } else if (!ui::is_compact()) {
      draw_chances(body.cut_top(96, kGap), *reviewed_, turn_, 1);
    }
    {
      ui::List list(body, text::review_replay());
      draw_comment(list);
      draw_open_table(list, *reviewed_, turn_, shown_);
    }
    draw_actions(actions);
  }

 private:
  const rami::TurningPoint* point() const { return reviewed_->point_at(turn_); }

  void go_to(int turn, bool shows_better = false) {
    const rami::Replay& replay = reviewed_->replay;
    const rami::Replay::Turn& played = replay.turns()[turn];
    turn_ = turn;
    shows_better_ = shows_better;
    shown_ = shows_better ? replay.after_playing(turn, point()->better) : replay.before(turn + 1);
    for (Cards& hand : shown_.hands)
      hand = rami::melds_first({.hand = hand, .opened = true, .rules = shown_.shown.rules},
                               rami::sorted_by_suit);
    if (shows_better) {
      // Advice names only the first move of a turn.
      words_ = point()->advice.moves.size() > 1 ? better_words(*reviewed_, *point())
                                                : text::advice_words(point()->advice, reviewed_->players);
    } else if (point() != nullptr) {
      const bool has_held =
          point()->advice.moves.size() > 1 && shown_.shown.table == replay.before(turn).shown.table;
      words_ = text::review_cost(steps_at(*reviewed_, *point(), played.moves), has_held, point()->cost);
    } else {
      words_ = text::turn_log(replay.history_before(turn + 1), reviewed_->players, 1).front();
      if (played.drawn)
        words_ = text::one_then_another(words_, text::review_drew(text::card_name(*played.drawn)));
    }
    ui::announce(
        text::one_then_another(words_, text::review_chance_now(reviewed_->review.chances[turn + 1])));
    ui::wake_in(0);
  }

  void draw_comment(ui::List& list) {
    if (point() == nullptr) {
      constexpr ui::TextStyle kStory{.size = 15, .align = ui::Align::Left};
      // The table keeps its place from turn to turn.
      return ui::text(list.next(std::max(58.F, ui::text_height(words_, kStory, list.width()))), words_,
                      kStory);
    }
    const std::array<std::string_view, 2> names{text::review_played(), text::review_better()};
    if (const std::optional<int> tapped =
            ui::segmented_control(list.next(kTouchSize), names, shows_better_ ? 1 : 0))
      go_to(turn_, *tapped == 1);
    draw_speech(list.next(std::max(76.F, speech_height(words_, list.width()))), words_);
  }

  void draw_actions(Rect row) {
    const bool is_last = turn_ + 1 == reviewed_->replay.turn_count();
    const int turn = turn_;
    const Rect next = row.cut_right(row.h, kGap);
    if (ui::icon_button(row.cut_left(row.h, kGap), ui::Icon::Back, text::review_previous(), turn > 0))
      go_to(turn - 1);
    const std::vector<rami::TurningPoint>& points = reviewed_->review.turning_points;
    const auto later = std::ranges::upper_bound(points, turn, {}, &rami::TurningPoint::index);
    const bool is_point = reviewed_->point_at(turn) != nullptr;
    const char* words = is_point                ? text::review_resume()
                        : later != points.end() ? text::review_next_point()
                                                : text::review_summary();
    if (ui::button(row, words,
                   {.look = is_point ? ui::Look::Gold : ui::Look::Plain, .key = "middle", .size = 16})) {
      if (is_point) return play_from(app, *reviewed_, turn);
      if (later == points.end()) return app.close();
      go_to(later->index);
      ui::guard_against_double_tap();
    }
    if (ui::icon_button(next, ui::Icon::Forward, text::review_next(), !is_last)) go_to(turn + 1);
  }

  ReviewedPtr reviewed_;
  int turn_ = 0;
  bool shows_better_ = false;
  rami::Replay::Moment shown_;
  std::string words_;
};

}  // namespace

ScreenPtr turns(App& app, ReviewedPtr reviewed, int turn) {
  return std::make_unique<Turns>(app, std::move(reviewed), turn);
}

}  // namespace cartes::screens::review
