#include "app/name_form.h"
#include "cards/lists.h"
#include "games/mise_a_sec/more/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "mise_a_sec/dares.h"

namespace cartes::screens {
namespace {

class SecOptions : public Screen {
 public:
  SecOptions(App& owner, SessionPtr session) : Screen(owner, {}), session_(std::move(session)) {}

  void draw() override {
    ui::List list(begin_page(app, text::options_title(), sec::kId).at_most(560, 1e4), text::options_title());
    options_ = chosen();
    if (table().plays_all_seats()) draw_middle_switch(app, list);
    draw_finale(list);
    draw_variants(list);
    if (table().has_alcohol) draw_limit(list);
    draw_rounds(list);
    list.next(0);
    if (ui::link_row(list.next(58), text::dares_title(),
                     text::dares_summary(static_cast<int>(enabled_dares(options_.dares).size()))))
      app.open(more::dare_list(app, session_));
    if (options_ == chosen()) return;
    const bool is_limit = options_.limit != chosen().limit;
    if (table().is_playing) ui::announce(is_limit ? text::for_this_game_too() : text::for_next_game());
    choose_options(*session_, options_);
  }

  std::vector<text::Topic> help_topics() const override { return text::sec_rules(chosen().sober); }

 private:
  const TableView& table() const { return session_->table(); }
  sec::Options chosen() const { return chosen_options(*session_); }

  void draw_section(ui::List& list, std::string_view title, std::string_view when) const {
    list.section(title);
    if (table().is_playing) list.paragraph(when, kWhenNote);
  }

  void draw_finale(ui::List& list) {
    draw_section(list, text::finale_title(), text::for_next_game());
    bool pyramid = has_pyramid(options_.finale);
    bool road = has_road(options_.finale);
    ui::switch_row(list, text::pyramid_name(), text::pyramid_note(), pyramid);
    ui::switch_row(list, text::road_name(), text::road_note(), road);
    options_.finale = sec::finale_of(pyramid, road);
  }

  void draw_variants(ui::List& list) {
    draw_section(list, text::variants(), text::for_next_game());
    if (table().has_lobby) ui::switch_row(list, text::along_label(), text::along_note(), options_.along);
    ui::switch_row(list, text::double_or_nothing(), text::double_note(), options_.double_or_nothing);
    ui::switch_row(list, text::rotating_dealer(), text::rotating_dealer_note(), options_.rotating_dealer);
    ui::switch_row(list, options_.sober ? text::progressive_points() : text::progressive_sips(),
                   text::progressive_note(), options_.progressive);
    ui::switch_row(list, text::dealer_aid(), text::dealer_aid_note(), options_.aid);
    const bool locked = !sec::options_of(table().rules).is_unlocked;
    const std::string note = text::carte_blanche_note(options_.sober, locked);
    if (ui::switch_row(list, text::carte_blanche_label(), note, options_.carte_blanche) && locked) {
      options_.carte_blanche = false;
      app.open(
          more::video_sheet(app, [this] { session_->set_rules(sec::with_carte_blanche(table().rules)); }));
    }
  }

  void draw_limit(ui::List& list) {
    draw_section(list, text::limit_title(), text::for_this_game_too());
    list.paragraph(text::limit_note(), kNote);
    std::vector<std::string> names;
    names.reserve(sec::kLimits.size());
    for (const int limit : sec::kLimits)
      names.push_back(limit == sec::kNoLimit ? text::no_limit() : text::number(limit));
    const auto current = std::ranges::find(sec::kLimits, options_.limit) - sec::kLimits.begin();
    const std::vector<std::string_view> labels(names.begin(), names.end());
    if (const auto tapped = ui::segmented_control(list.next(48), labels, current))
      options_.limit = sec::kLimits.at(*tapped);
  }

  void draw_rounds(ui::List& list) {
    draw_section(list, text::rounds_title(), text::for_next_game());
    list.paragraph(text::rounds_note(), kNote);
    std::vector<sec::Question> shown = options_.rounds;
    const int played = static_cast<int>(shown.size());
    for (const sec::Question question : sec::kQuestions) {
      if (!contains(shown, question)) shown.push_back(question);
    }
    for (int place = 0; place < std::ssize(shown); ++place)
      draw_round(list.next(kButtonHeight, 6), shown[place], place, played);
  }

  void draw_round(Rect row, sec::Question question, int place, int played) {
    const std::string name = text::question_name(question);
    const bool on = place < played;
    const sec::Options before = options_;
    ui::fill(row, ui::kPanel, ui::kRadius);
    const Rect down = row.cut_right(kTouchSize);
    const Rect up = row.cut_right(kTouchSize);
    if (ui::control({.role = ui::Role::Switch, .box = row, .label = name, .on = on}).tapped &&
        !toggle_round(options_, question)) {
      app.toast(text::keep_one_round());
    }
    const Rect badge = row.cut_left(48).centered(28, 28);
    ui::pill(badge, on ? text::number(place + 1) : "–", on ? ui::kGold : ui::kRaised,
             on ? ui::kOnGold : ui::kText, 15);
    ui::label(row, name, {.size = 16, .color = on ? ui::kText : ui::kMuted, .align = ui::Align::Left});
    if (!on) return;
    if (ui::icon_button(up, ui::Icon::Up, text::play_earlier(name), place > 0, 0))
      move_round(options_, place, place - 1);
    if (ui::icon_button(down, ui::Icon::Down, text::play_later(name), place + 1 < played, 0)) {
      move_round(options_, place, place + 1);
    }
    if (options_ != before) ui::guard_against_double_tap();
  }

  SessionPtr session_;
  sec::Options options_;
};

}  // namespace

void draw_middle_switch(App& app, ui::List& list) {
  ui::switch_row(list, text::phone_in_middle(), text::phone_in_middle_note(), app.settings().phone_in_middle);
}

ScreenPtr more::options_page(App& app, SessionPtr session) {
  return std::make_unique<SecOptions>(app, std::move(session));
}

}  // namespace cartes::screens
