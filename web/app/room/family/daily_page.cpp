// A family table's own day's deal. Each member plays it on their phone, and the table compares the results.
#include <ranges>

#include "app/room/family/screens.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "room/daily_session.h"

namespace cartes::screens::rooms {
namespace {

using room::Book;
using room::DailySession;

const Book::DailyResult* own_result(const RoomSession& room, Day day) {
  const Book::Daily* daily = room.book().find_daily(day);
  return daily != nullptr ? daily->result_of(room.table().you) : nullptr;
}

// Each move is kept in the room's memory, so that leaving or reloading gives no second try.
DailySession::Keeper keeper_for(const RoomSessionPtr& room) {
  return [room](const DailySession& session) {
    platform::room_memory::set_daily(room->code(), session.text());
    if (const std::optional<room::Request> result = session.result()) room->enqueue(*result);
  };
}

class DailyPage : public Screen {
 public:
  DailyPage(App& owner, RoomSessionPtr room)
      : Screen(owner, {.is_side_page = true}), room_(std::move(room)) {}

  void draw() override {
    if (std::exchange(looked_at_, app.opened_at()) != app.opened_at()) read_begun();
    const Day today = platform::device::day();
    Rect body = begin_page(app, text::table_daily());
    if (begun_ && !begun_->result() && own_result(*room_, begun_->day()) == nullptr) {
      if (ui::main_button(cut_actions(body, kButtonHeight), text::table_daily_go_on())) play(begun_);
    } else if (!has_played(today) && !room_->table().only_watches()) {
      if (ui::main_button(cut_actions(body, kButtonHeight), text::table_daily_play())) deal(today);
    }
    ui::List list(body, text::table_daily());
    list.paragraph(text::table_daily_note(), kNote);
    draw_day(list, today);
    for (const Chair& chair : room_->table().chairs) {
      const Book::Daily* daily = room_->book().find_daily(today);
      if (chair.bot || (daily != nullptr && daily->result_of(chair.chair) != nullptr)) continue;
      const bool is_own = chair.chair == room_->table().you;
      const bool is_unsent = is_own && has_played(today);
      draw_result(list, {chair.chair, chair.name, chair.emoji},
                  is_unsent                                    ? text::sending()
                  : is_own && begun_ && begun_->day() == today ? text::table_daily_begun()
                                                               : text::table_daily_not_yet(),
                  0);
    }
    for (const Book::Daily& daily : std::views::reverse(room_->book().dailies)) {
      if (daily.day != today) draw_day(list, daily.day);
    }
  }

 private:
  bool has_played(Day day) const {
    return own_result(*room_, day) != nullptr || (begun_ && begun_->day() == day && begun_->result());
  }

  void read_begun() {
    begun_ =
        DailySession::read(platform::room_memory::daily(room_->code()), room_->table(), keeper_for(room_));
    // A deal may be finished just after midnight, but is not brought back days later.
    if (begun_ && begun_->day() < platform::device::day() - 1) begun_.reset();
    if (!begun_ || own_result(*room_, begun_->day()) != nullptr)
      platform::room_memory::set_daily(room_->code(), "");
  }

  void deal(Day day) {
    const Book::Daily* daily = room_->book().find_daily(day);
    play(DailySession::deal(room_->code(), day,
                            daily != nullptr ? daily->options : room_->table().rules.options, room_->table(),
                            keeper_for(room_)));
  }

  void play(const std::shared_ptr<DailySession>& session) {
    session->set_pace(app.settings().pace);
    app.open(app.game(room_->game()).table(app, session, true));
  }

  void draw_day(ui::List& list, Day day) const {
    const ui::ScopedId scope(day);
    list.section(day == platform::device::day() ? text::table_daily_today()
                                                : platform::device::day_name(day));
    const Book::Daily* daily = room_->book().find_daily(day);
    if (daily == nullptr) return;
    const auto rank_of = [&](const Book::DailyResult& result) {
      return result.score ? daily_rank(*daily, *result.score) : 0;
    };
    for (int rank = 0; rank <= std::ssize(daily->results); ++rank) {
      for (const Book::DailyResult& result : daily->results) {
        if (rank_of(result) != rank) continue;
        const auto [has_won, points, turns] = result.score.value_or(room::DailyScore{});
        draw_result(
            list, result,
            result.score ? text::table_daily_result(has_won, turns, points) : text::table_daily_hidden(),
            rank);
      }
    }
  }

  static void draw_result(ui::List& list, const Book::DailyResult& result, std::string_view words, int rank) {
    const ui::ScopedId scope(static_cast<int>(result.chair));
    Rect row = list.next(58, 6);
    const std::string name = text::isolated(result.name);
    ui::report({.role = ui::Role::Text,
                .box = row,
                .label = rank > 0 ? text::ranked(rank, result.emoji, name, words)
                                  : text::name_and_detail(name, words)});
    ui::fill(row, rank == 1 ? ui::kRaised : ui::kPanel, ui::kRadius);
    ui::emoji(row.cut_left(52).centered(38, 38), result.emoji);
    ui::label(row.cut_right(60), rank > 0 ? text::table_daily_rank(rank) : "",
              {.size = 19, .color = rank == 1 ? ui::kGold : ui::kText, .title = true});
    row = row.inset(0, 5);
    ui::label(row.cut_bottom(22), words,
              {.size = 14, .color = rank > 0 ? ui::kGold : ui::kMuted, .align = ui::Align::Left});
    ui::label(row, name, {.align = ui::Align::Left});
  }

  RoomSessionPtr room_;
  std::shared_ptr<DailySession> begun_;
  double looked_at_ = 0;
};

}  // namespace

std::string daily_state(const RoomSession& room) {
  const Day today = platform::device::day();
  if (own_result(room, today) == nullptr)
    return platform::room_memory::daily(room.code()).starts_with(std::to_string(today))
               ? text::table_daily_begun()
               : text::table_daily_to_play();
  return text::table_daily_count(static_cast<int>(room.book().find_daily(today)->results.size()));
}

ScreenPtr daily_page(App& app, RoomSessionPtr room) {
  return std::make_unique<DailyPage>(app, std::move(room));
}

}  // namespace cartes::screens::rooms
