// A round of Rami on a television: the seats with their totals, and every meld at once.
#include "app/extra_part.h"
#include "games/rami/meld_art.h"
#include "games/rami/screens.h"
#include "games/rami/table/banter.h"
#include "games/rami/table/clock_and_score.h"
#include "games/rami/table/layout.h"
#include "games/rami/table/table_status.h"
#include "games/rami/table/win_banner.h"
#include "games/rami/text/words.h"
#include "rami/assist/recent_moves.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

constexpr double kEndSeconds = 4;
constexpr float kLargestMeldCard = 84;

// The melds run in lines, like words. Empty if they do not fit at that width.
std::vector<Rect> flow_melds(Rect area, const std::vector<Cards>& melds, float width) {
  const float height = width * ui::kCardShape;
  std::vector<Rect> boxes;
  ImVec2 at = area.min();
  for (const Cards& meld : melds) {
    const float length = row_width(meld, width);
    if (at.x > area.x && at.x + length > area.right()) at = {area.x, at.y + height + width * 0.16F};
    if (length > area.w || at.y + height > area.bottom()) return {};
    boxes.push_back({at.x, at.y, length, height});
    at.x += length + width * 0.26F;
  }
  return boxes;
}

class RamiTelevision : public TelevisionScene {
 public:
  RamiTelevision(App& app, SessionPtr session) : app_(app), link_(std::move(session)) {
    pages_.request();
    refresh();
    // A round that ended before the television came needs no last look.
    changed_at_ -= kEndSeconds;
  }

  void update() override {
    while (const auto news = link_.receive()) {
      if (!news->events.empty()) ui::play(ui::Cue::Card);
      refresh();
    }
    if (const std::optional<int> wait = link_.pass_time(0)) ui::wake_in(*wait / 1000.0);
  }

  bool is_finished() const override {
    return status().is_over() && ui::reached(changed_at_ + kEndSeconds) && pages_.is_ready();
  }
  std::string title() const override { return status().title(); }

  void draw(Rect area) override {
    const Rect seats = area.cut_left(250, 12);
    for (int seat = 0; seat < std::ssize(view().seats); ++seat)
      draw_seat(seats.row(seat, std::max(4, static_cast<int>(view().seats.size())), 6), seat);
    draw_piles(area.cut_bottom(88, 6));
    draw_felt({.felt = area});
    if (status().is_over() && !pages_.await(area)) return;
    draw_melds(area.inset(18, 16));
    if (status().is_over()) draw_win_banner(area, view(), link_.players(), changed_at_);
  }

 private:
  const rami::View& view() const { return link_.view(); }
  TableStatus status() const { return {app_, link_, view()}; }

  void refresh() {
    if (std::exchange(events_seen_, view().history.size()) != view().history.size()) changed_at_ = ui::now();
    recent_ = recent_moves_of(view());
    const std::vector<std::string> log = text::turn_log(view().history, link_.players(), 1);
    last_turn_ = log.empty() ? "" : log.front();
  }

  void draw_seat(Rect box, int seat) const {
    const Player& player = link_.players()[seat];
    const std::string cards = text::card_count(view().seats[seat].cards);
    const int total = view().sheet.total(seat);
    const bool plays = seat == view().player && !status().is_over();
    ui::report(
        {.role = ui::Role::Text,
         .box = box,
         .label = with_presence(text::seat_on_television(player.name, cards, total), link_.presence(seat))});
    ui::fill(box, plays ? ui::kRaised : ui::kHollow, ui::kRadius);
    if (plays) ui::outline(box, ui::kGold, ui::kRadius, 3);
    box = box.inset(12, box.h < 90 ? 3 : 8);
    Rect top = box.cut_top(box.h * 0.58F);
    ui::emoji(top.cut_left(top.h, 8), sign_or_face(link_.presence(seat), player.emoji),
              mood_of(view(), seat));
    ui::label(top, text::isolated(player.name), {.size = 26, .align = ui::Align::Left});
    const bool is_near_end = view().seats[seat].cards <= rami::kFewCardsLeft;
    ui::label(box.column(0, 2, 4), cards,
              {.size = 22, .color = is_near_end ? ui::kGold : ui::kText, .align = ui::Align::Left});
    ui::label(box.column(1, 2, 4), text::total_on_television(total),
              {.size = 24, .align = ui::Align::Right, .title = true});
  }

  void draw_piles(Rect row) const {
    const float width = std::floor(row.h / ui::kCardShape);
    const Rect stock = ui::card_box(row.cut_left(width, 8).center(), width);
    ui::draw_card_back(stock);
    ui::pill(stock.centered(44, 30), text::number(view().stock), ui::kText, ui::kOnGold, 20);
    ui::report_image(stock, text::stock_on_television(text::card_count(view().stock)));
    const Rect discard = ui::card_box(row.cut_left(width, 16).center(), width);
    if (view().discard.empty()) {
      ui::draw_empty_place(discard);
    } else {
      ui::draw_hand_card(discard, view().discard.back());
      ui::report_image(discard, text::discard_on_television(text::card_name(view().discard.back())));
    }
    if (status().shows_clock())
      draw_clock(row.cut_right(48, 8).centered(44, 44), view().clock_ms, view().rules);
    ui::text(row.cut_top(36), status().status(), {.size = 26, .color = ui::kGold, .align = ui::Align::Left});
    ui::text(row, last_turn_, {.size = 20, .align = ui::Align::Left});
  }

  void draw_melds(Rect area) const {
    const std::vector<Cards>& melds = view().table;
    if (melds.empty()) return ui::text(area, text::table_is_empty(), {.size = 24, .color = ui::kMuted});
    float width = kLargestMeldCard + 2;
    std::vector<Rect> boxes;
    while (boxes.empty() && width > 2) boxes = flow_melds(area, melds, width -= 2);
    float right = area.x;
    for (const Rect& box : boxes) right = std::max(right, box.right());
    for (std::size_t meld = 0; meld < boxes.size(); ++meld) {
      const Rect box =
          boxes[meld].moved((area.right() - right) / 2, (area.bottom() - boxes.back().bottom()) / 2);
      if (recent_.melds[meld].new_cards != 0) ui::outline(box.inset(-4, -4), ui::kGold, width * 0.16F, 3);
      draw_meld(box, melds[meld], width);
      ui::report_image(box, text::meld_in_full(melds[meld]));
    }
  }

  App& app_;
  rami::Link link_;
  // The television takes its rankings from the result's screen.
  ExtraPart pages_{kRamiPagesPart};
  std::size_t events_seen_ = 0;
  double changed_at_ = 0;
  rami::RecentMoves recent_;
  std::string last_turn_;
};

}  // namespace

std::unique_ptr<TelevisionScene> rami_television_entry(App& app, SessionPtr session) {
  return std::make_unique<RamiTelevision>(app, std::move(session));
}

}  // namespace cartes::screens
