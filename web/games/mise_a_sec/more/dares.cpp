#include <cmath>

#include "games/mise_a_sec/more/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/card_art.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

constexpr double kFlip = 0.6;
constexpr double kWatchersSeconds = 12;

// Each dare of the game, on a card that fills the screen.
class SecDares : public Screen {
 public:
  SecDares(App& owner, SessionPtr session)
      : Screen(owner, {.theme = &ui::kNight, .keeps_awake = true}),
        session_(std::move(session)),
        link_(session_),
        seat_(holder_after(-1)) {}

  void draw() override {
    while (link_.receive()) {
    }
    if (seat_ == sec::kNobody || !view().seats[seat_].dare)
      return app.replace(more::recap_page(app, session_));
    const Player& player = link_.players()[seat_];
    if (turned_at_ && dare_ != view().seats[seat_].dare) turn();
    Rect body = begin_page(app, text::dare_for(text::isolated(player.name)));
    const Rect actions = cut_actions(body, stacked(2));
    draw_dare(body, player);
    draw_actions(actions);
  }

  std::string place() const override { return place_at(session_->table()); }

 private:
  const sec::View& view() const { return link_.view(); }
  std::string words() const { return text::dare(*dare_, view().options.dares); }
  bool only_watches() const { return session_->table().only_watches(); }

  int holder_after(int seat) const {
    while (++seat < std::ssize(view().seats)) {
      if (view().seats[seat].dare) return seat;
    }
    return sec::kNobody;
  }

  void turn() {
    dare_ = view().seats[seat_].dare;
    turned_at_ = ui::now();
    ends_at_.reset();
    ui::play(ui::Cue::Win);
    ui::announce(text::dare_is(words()));
    ui::guard_against_double_tap();
  }

  void draw_dare(Rect area, const Player& player) {
    const float width = std::floor(std::min({area.w, area.h / ui::kCardShape, 420.F}));
    const float turned = turned_at_ ? ui::ease_in_out(ui::progress(*turned_at_, kFlip)) : 0;
    // Its face takes all the room, which a card's shape would waste on a phone held sideways.
    const Rect card = turned < 0.5F ? ui::card_box(area.center(), width) : area.at_most(460, 640);
    const ui::ScopedTransform transformed(
        {.pivot = card.center(), .scale = {std::abs(std::cos(turned * 3.1416F)), 1}});
    if (turned < 0.5F) {
      ui::draw_card_back(card);
      if (!turned_at_ && ui::control({.box = card, .label = text::see_dare()}).tapped) turn();
      return;
    }
    ui::fill(card, ui::rgb(0xFFFDF7), 26);
    ui::outline(card.inset(10, 10), ui::rgb(0xD9AE45), 18, 3);
    Rect inside = card.inset(24, std::min(30.F, card.h * 0.08F));
    ui::emoji(inside.cut_top(std::min(84.F, inside.h * 0.2F)), player.emoji);
    if (ends_at_) draw_timer(inside.cut_bottom(std::min(110.F, inside.h * 0.35F)));
    ui::heading(inside, words(), {.size = 34, .color = ui::kCardBlack, .title = true}, 2);
  }

  void draw_timer(Rect box) {
    const double left = *ends_at_ - ui::now();
    const int seconds = std::max(0, static_cast<int>(std::ceil(left)));
    if (seconds > 0) ui::wake_in(left - (seconds - 1));
    if (std::exchange(seconds_shown_, seconds) != seconds && seconds <= 3) {
      ui::play(seconds == 0 ? ui::Cue::Right : ui::Cue::Tick);
      if (seconds == 0) ui::announce(text::timer_done());
    }
    ui::text(box, seconds > 0 ? text::number(seconds) : text::timer_done(),
             {.size = seconds > 0 ? 84.F : 44.F, .color = ui::kCardRed, .title = true});
  }

  void draw_tools(Rect row) {
    const int seconds = text::dare_seconds(*dare_, view().options.dares);
    const sec::Action redraw{.kind = sec::Action::Kind::Redraw, .seat = seat_};
    const bool may_redraw = !check(view(), redraw) && may_ask(link_, redraw);
    const int count = (seconds > 0 ? 1 : 0) + (may_redraw ? 1 : 0);
    if (may_redraw && ui::button(row.column(0, count, kGap), text::redraw_dare(),
                                 {.detail = text::redraw_once(), .size = 16})) {
      link_.send(redraw);
      ui::wake_in(0);
    }
    const bool runs = ends_at_ && *ends_at_ > ui::now();
    if (seconds == 0 ||
        !ui::button(row.column(count - 1, count, kGap),
                    runs ? text::stop_timer() : text::start_timer(seconds), {.key = "timer", .size = 16}))
      return;
    ends_at_ = runs ? std::nullopt : std::optional(ui::now() + seconds);
    ui::wake_in(0);
  }

  void draw_actions(Rect area) {
    const Rect main = area.cut_bottom(kButtonHeight, kGap);
    if (!turned_at_) {
      if (ui::main_button(main, text::turn_dare()) || only_watches()) turn();
      return;
    }
    draw_tools(area);
    const int next = holder_after(seat_);
    if (!ui::main_button(main, next == sec::kNobody ? text::see_ranking() : text::next_dare()) &&
        !(only_watches() && ui::reached(*turned_at_ + kWatchersSeconds)))
      return;
    if (next == sec::kNobody) return app.replace(more::recap_page(app, session_));
    seat_ = next;
    turned_at_.reset();
    ui::guard_against_double_tap();
  }

  SessionPtr session_;
  sec::Link link_;
  int seat_;
  std::optional<int> dare_;
  std::optional<double> turned_at_;
  std::optional<double> ends_at_;
  int seconds_shown_ = 0;
};

}  // namespace

ScreenPtr more::dares_page(App& app, SessionPtr session) {
  return std::make_unique<SecDares>(app, std::move(session));
}

}  // namespace cartes::screens
