// « Donne du jour »: the way into it, then its result.
#include "app/ranking.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "ui/confetti.h"
#include "ui/feedback.h"

namespace cartes::screens::pages {
namespace {

constexpr int kDaysShown = 7;
constexpr ui::TextStyle kDailyNote{.size = 14, .color = ui::kMuted};

std::string outcome_of(App& app, const rami::DailyResult& result) {
  const std::string outcome = text::daily_outcome(result.won, daily_rival_of(app, result.day).name,
                                                  static_cast<int>(result.laid.size()), result.points);
  return result.won && result.is_advised ? text::daily_with_advice(outcome) : outcome;
}

// A square for each turn: nothing laid, a few cards, or many. It names no card.
std::string squares_of(const rami::DailyResult& result) {
  constexpr std::size_t kPerLine = 10;
  std::string squares;
  for (std::size_t turn = 0; turn < result.laid.size(); ++turn) {
    if (turn > 0 && turn % kPerLine == 0) squares += '\n';
    squares += result.laid[turn] == 0 ? "⬜" : result.laid[turn] <= 4 ? "🟨" : "🟩";
  }
  return squares;
}

void deal_today(App& app, rami::Preset preset) {
  const auto session = app.session(rami::kId);
  settle_names(app, session, [&app, session, preset] {
    const Day day = platform::device::day();
    record_of(app).daily_preset = preset;
    if (session->start_daily(day, rami::daily_rival(day), rami::options_of(daily_rules(preset)),
                             daily_seed(day, preset)))
      open_new_table(app, session);
  });
}

// An earlier day's first try is not dropped unasked. An unfinished replay counts for nothing, so it is.
void play_today(App& app, rami::Preset preset) {
  const std::optional<Day> begun = app.table(rami::kId).unfinished_day();
  if (!begun || has_played_daily(record_of(app), *begun)) return deal_today(app, preset);
  if (begun == platform::device::day()) return resume_daily(app);
  app.open(dialog(app, {.title = daily_name(*begun),
                        .body = text::daily_left_body(),
                        .accept = text::daily_left_finish(),
                        .on_accept = [&app] { resume_daily(app); },
                        .decline = text::daily_left_skip(),
                        .on_decline = [&app, preset] { deal_today(app, preset); }}));
}

// The flame and its count, over the last seven days.
void draw_streak(Rect box, const rami::Record& record, float grown) {
  const Day today = platform::device::day();
  const int streak = daily_streak(record, today);
  ui::gradient(box, ui::rgb(0x8A4A1F), ui::rgb(0x0F3B33), ui::kRadius, 0.6F);
  box = box.inset(12, 10);
  const Rect week = box.cut_bottom(30, 6).at_most(280, 30);
  ui::report({.role = ui::Role::Text, .box = box, .label = text::daily_streak_said(streak)});
  box = box.at_most(250, box.h);
  {
    const Rect flame = box.cut_left(box.h, 4);
    const ui::ScopedTransform transformed({.pivot = flame.center(), .scale = {grown, grown}});
    ui::glow(flame, ui::faded(ui::kGold, 0.35F));
    ui::emoji(flame, "🔥");
  }
  ui::label(box.cut_left(streak > 99  ? 84
                         : streak > 9 ? 62
                                      : 40,
                         6),
            text::number(streak), {.size = 48, .title = true});
  ui::label(box, text::daily_streak_days(streak), {.size = 18, .align = ui::Align::Left});
  std::array<int, 2> counts{};
  for (int place = 0; place < kDaysShown; ++place) {
    const ImVec2 center = week.column(place, kDaysShown, 0).center();
    const rami::DailyResult* result = daily_result(record, today - (kDaysShown - 1) + place);
    ui::outline(Rect::around(center, 28, 28), ui::faded(ui::kWhite, 0.35F), 14, 1.5F);
    if (result == nullptr) continue;
    ++counts.at(result->won ? 1 : 0);
    ui::emoji(Rect::around(center, 21, 21), result->won ? "🏆" : "🔥");
  }
  ui::report_image(week, text::daily_week(counts[1], counts[0]));
}

class DailyPage : public Screen {
 public:
  DailyPage(App& owner, Day day, SessionPtr round)
      : Screen(owner, {.theme = &ui::kFelt}),
        day_(day),
        round_(std::move(round)),
        preset_(record_of(owner).daily_preset) {
    if (round_ == nullptr) return;
    ui::play(ui::Cue::Win);
    const rami::DailyResult latest = daily_result_of(rami::Link(round_).view(), day, false);
    const rami::DailyResult& first = *result();
    if (latest.laid != first.laid || latest.points != first.points || latest.preset != first.preset)
      replay_words_ = text::daily_second_try(outcome_of(owner, latest));
    ui::announce(replay_words_.empty() ? outcome_of(owner, first) : replay_words_);
  }

  void draw() override {
    // A deal that was never begun is simply today's.
    if (result() == nullptr) day_ = platform::device::day();
    const std::string title = daily_name(day_);
    Rect body = begin_page(app, title, rami::kId);
    const Rect actions = cut_actions(body, result() != nullptr ? stacked(2) : kButtonHeight);
    {
      ui::List list(body, title);
      result() != nullptr ? draw_result(list) : draw_invitation(list, body.h);
    }
    if (result() != nullptr) {
      draw_result_actions(actions);
    } else if (ui::main_button(actions, text::daily_play())) {
      play_today(app, preset_);
    }
    if (round_ != nullptr && replay_words_.empty() && result() != nullptr && result()->won)
      ui::draw_confetti(since_, 80);
    offer_download(app);
  }

  std::vector<text::Topic> help_topics() const override {
    return text::rami_rules(with_clock(daily_rules(preset_), 0));
  }

 private:
  const rami::DailyResult* result() const { return daily_result(record_of(app), day_); }
  bool is_today() const { return day_ == platform::device::day(); }
  float grown() const { return ui::overshoot(ui::progress(since_, 0.45)); }

  void draw_presets(ui::List& list, std::string_view title) {
    list.section(title);
    const auto is_chosen = [&](int index) { return rami::kPresets.at(index) == preset_; };
    if (const std::optional<int> tapped = draw_chips(list, preset_names(), is_chosen))
      preset_ = rami::kPresets.at(*tapped);
  }

  void draw_invitation(ui::List& list, float height) {
    const Player rival = daily_rival_of(app, day_);
    const Rect face = list.next(height > 560 ? 170 : 84);
    ui::emoji(face.inset(0, 6), rival.emoji, ui::Mood::Sly);
    ui::heading(list.next(34),
                text::level_and_name(text::daily_against(rival.name), text::level_name(*rival.bot)),
                {.size = 24, .title = true}, 2);
    list.paragraph(text::daily_note(), {.size = 15});
    draw_presets(list, text::daily_rules_label());
    list.paragraph(text::brief_opening(daily_rules(preset_).opening, daily_rules(preset_).pure,
                                       daily_rules(preset_).raise),
                   {.size = 14, .color = ui::kMuted, .align = ui::Align::Left});
    if (daily_streak(record_of(app), day_) > 0) draw_streak(list.next(128), record_of(app), grown());
  }

  void draw_result(ui::List& list) {
    const rami::DailyResult& first = *result();
    if (!replay_words_.empty())
      draw_speech(list.next(speech_height(replay_words_, list.width())), replay_words_);
    draw_streak(list.next(128), record_of(app), grown());
    Rect row = list.next(84);
    ui::emoji(row.cut_left(76, 12), daily_rival_of(app, day_).emoji,
              first.won ? ui::Mood::Sad : ui::Mood::Happy);
    ui::heading(row, outcome_of(app, first), {.size = 21, .align = ui::Align::Left, .title = true}, 2);
    list.paragraph(squares_of(first), {.size = 22});
    list.paragraph(text::daily_key(), kDailyNote);
    list.paragraph(has_played_daily(record_of(app), platform::device::day()) ? text::daily_come_back()
                                                                             : text::daily_waits(),
                   {.size = 16, .color = ui::kGold});
    if (round_ != nullptr && ui::button(list.next(48), text::daily_see_round(), {.size = 16}))
      app.open(recap(app, round_));
    if (is_today()) draw_presets(list, text::daily_replay_label());
  }

  void draw_result_actions(Rect actions) {
    const Rect first = actions.row(0, 2, kGap);
    const Rect second = actions.row(1, 2, kGap);
    const Rect left = second.column(0, 2, kGap);
    if (ui::button(is_today() ? first : left, text::share(),
                   {.look = is_today() ? ui::Look::Gold : ui::Look::Plain}))
      share_daily(app, day_);
    if (!is_today()) {
      if (ui::main_button(first, text::daily_play_today())) app.replace(daily(app, platform::device::day()));
    } else if (app.table(rami::kId).unfinished_day() == day_ && preset_ == record_of(app).daily_preset) {
      if (ui::button(left, text::daily_go_on(), {.size = 16})) resume_daily(app);
    } else if (ui::button(left, text::daily_again(), {.size = 16})) {
      play_today(app, preset_);
    }
    const bool has_match = app.table(rami::kId).is_unfinished();
    if (!ui::button(second.column(1, 2, kGap), has_match ? text::back_to_match() : text::new_game(),
                    {.size = 16}))
      return;
    if (!has_match) return app.open_from_home(rami_door(app));
    app.table(rami::kId).resume(0);
    app.open_from_home(rami_as_left(app));
  }

  Day day_;
  SessionPtr round_;
  rami::Preset preset_;
  // Empty unless the try that has just ended was not the first.
  std::string replay_words_;
  double since_ = ui::now();
};

}  // namespace

ScreenPtr daily(App& app, Day day, SessionPtr round) {
  return std::make_unique<DailyPage>(app, day, std::move(round));
}

void share_daily(App& app, Day day) {
  const rami::DailyResult* result = daily_result(record_of(app), day);
  if (result == nullptr) return app.toast(text::daily_not_kept());
  const std::string outcome = outcome_of(app, *result);
  std::string title = text::daily_dated(platform::device::day_name(result->day));
  if (result->preset != rami::Preset::Classic)
    title = text::door_table(title, text::preset_name(static_cast<int>(result->preset)));
  std::string remarks = squares_of(*result);
  if (result->days_in_a_row > 1) remarks += "\n" + text::daily_streak_tag(result->days_in_a_row);
  platform::share::add_remark(remarks);
  platform::share::send(
      text::joined({text::shared_headline(text::rami_name(), title), outcome, remarks}, "\n"), title, outcome,
      result->won ? "🏆" : "🃏", app.theme().css_top, app.theme().css_bottom);
}

}  // namespace cartes::screens::pages
