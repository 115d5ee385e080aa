// Rami's front door: the matches under way, the opponents, the day's deal and the next puzzle.
#include "app/card_row.h"
#include "app/extra_part.h"
#include "app/room_gate.h"
#include "app/shortcut_tile.h"
#include "cards/notation.h"
#include "games/rami/screens.h"
#include "games/rami/table/layout.h"
#include "games/rami/text/words.h"
#include "platform/services.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

// An unfinished match, as its row shows it.
struct MatchRow {
  std::string title;
  std::string standing;
  std::vector<std::string> faces;
  bool is_next_to_go;
};

MatchRow row_of(App& app, const UnfinishedMatch& match) {
  const auto& view = match.view.as<rami::View>();
  std::vector<Player> shown = match.players;
  const bool is_solo = count_people(shown) == 1;
  if (is_solo) shown.erase(shown.begin() + first_person(shown));
  std::vector<std::string> totals;
  totals.reserve(view.sheet.totals.size());
  for (const int total : view.sheet.totals) totals.push_back(text::number(total));
  MatchRow row{is_solo ? text::match_against(text::names_in_brief(shown)) : text::names_in_brief(shown),
               text::match_standing(rules_name_on(app, view.rules), view.sheet.rounds, view.sheet.rounds + 1,
                                    view.turn + 1, text::joined(totals, " / ")),
               {},
               match.is_next_to_go};
  for (std::size_t seat = 0; seat < shown.size() && seat < 3; ++seat) row.faces.push_back(shown[seat].emoji);
  return row;
}

// A tile with a picture, which the caller draws in the place returned.
Rect draw_feature(Rect box, std::string_view title, std::string_view summary, ui::Color tint) {
  ui::gradient(box, tint, ui::rgb(0x0F3B33), ui::kRadius, 0.6F);
  box = box.inset(8, 6);
  ui::label(box.cut_bottom(20), summary, {.size = 13.5F});
  ui::label(box.cut_bottom(25), title, {.size = 18, .title = true});
  return box.inset(0, 3);
}

void draw_sample_melds(Rect box) {
  const float width = std::floor(box.h / ui::kCardShape);
  for (int side = 0; side < 2; ++side) {
    const Cards cards = *parse_cards(side == 0 ? "7C 8C 9C" : "QH QS QD");
    draw_card_row(box.column(side, 2, 20).at_most(row_width(cards, width) + 0.5F, box.h), cards);
  }
}

class RamiDoor : public Screen {
 public:
  explicit RamiDoor(App& owner) : Screen(owner, {.theme = &ui::kFelt}) {
    ExtraPart(kRamiPagesPart).request();
  }

  void draw() override {
    if (!ui::is_covered() && !std::exchange(has_read_link_, true)) follow_link();
    if (const std::tuple now(table().change_count(), app.opened_at()); std::exchange(read_at_, now) != now)
      read_matches();
    Rect body = begin_page(app, text::rami_name(), rami::kId);
    const Rect actions = cut_actions(body, ui::is_landscape() ? stacked(2) : kButtonHeight);
    const Rect aside{actions.x, body.y, actions.w, std::min(actions.y - body.y - kGap, 150.F)};
    const bool has_aside = ui::is_landscape() && aside.h >= 100;
    {
      ui::List list(body, text::rami_name());
      for (int index = 0; index < std::ssize(matches_); ++index) draw_match(list, index);
      // A tall screen's spare height goes to the table and the two tiles.
      const float spare = std::clamp(body.h - 430 - 70.F * matches_.size(), 0.F, 250.F);
      draw_table(list.next(196 + spare * 0.62F, 12));
      if (!has_aside) draw_features(list.next(112 + spare * 0.38F));
      draw_shortcuts(list.next(kShortcutHeight));
    }
    if (has_aside) draw_features(aside);
    const bool is_stacked = ui::is_landscape();
    Rect start = is_stacked ? actions.row(0, 2, kGap) : actions;
    const Rect phones = is_stacked ? actions.row(1, 2, kGap) : start.cut_right(start.w * 0.42F, kGap);
    if (ui::button(start, text::start_game(), {.look = resumes() ? ui::Look::Plain : ui::Look::Gold}))
      start_rami(app);
    if (ui::button(phones, text::several_phones(), {.size = 15}))
      app.open(room_gate(app, {.create = rami::kId}));
  }

 private:
  LocalTable& table() const { return app.table(rami::kId); }
  // Going on with a match is the next thing to do, until the player picks an opponent.
  bool resumes() const { return !matches_.empty() && !has_picked_; }

  void follow_link() {
    std::string rules = platform::device::parameter("regles");
    std::string name = platform::device::parameter("nom");
    if ((rules.empty() && name.empty()) || app.store().is_open_elsewhere()) return;
    for (const char* parameter : {"regles", "nom"}) platform::device::forget_parameter(parameter);
    has_picked_ = true;
    app.open(rami_linked_rules(app, std::move(rules), std::move(name)));
    ui::wake_in(0);
  }

  void read_matches() {
    matches_.clear();
    for (const UnfinishedMatch& match : table().unfinished_matches()) matches_.push_back(row_of(app, match));
    players_ = table().lineup().players;
  }

  void draw_match(ui::List& list, int index) {
    const MatchRow& match = matches_[index];
    const ui::ScopedId scope(index);
    Rect box = list.next(64, 6);
    const Rect cross = box.cut_right(kTouchSize, 2).centered(kTouchSize, kTouchSize);
    const std::string words = text::name_and_detail(match.title, match.standing);
    const bool is_gold = index == 0 && resumes();
    const ui::Touch touch =
        ui::control({.box = box,
                     .label = index == 0 ? text::resume_game() : text::resume_match(words),
                     .key = "resume",
                     .hint = index == 0 ? words : "",
                     .primary = is_gold});
    {
      const ui::ScopedTransform transformed(ui::press_transform(box, touch));
      ui::fill(box, is_gold ? ui::kGold : ui::kRaised, ui::kRadius);
      if (match.is_next_to_go) ui::outline(box, ui::kWater, ui::kRadius);
      const ui::Color ink = is_gold ? ui::kOnGold : ui::kText;
      box = box.inset(8, 6);
      const int faces = static_cast<int>(match.faces.size());
      const Rect place = box.cut_left(28 + 16.F * faces, kGap);
      for (int face = faces - 1; face >= 0; --face)
        ui::emoji({place.x + 16.F * face, place.y + 4, 44, 44}, match.faces[face]);
      ui::label(box.cut_top(box.h * 0.5F), index == 0 ? text::resume_game() : match.title,
                {.color = ink, .align = ui::Align::Left});
      ui::label(box, index == 0 ? text::door_table(match.title, match.standing) : match.standing,
                {.size = 13, .color = ink, .align = ui::Align::Left});
    }
    if (ui::icon_button(cross, ui::Icon::Close, text::forget_match(words), true, 0)) {
      app.open(dialog(app, {.title = text::forget_match_title(),
                            .body = words,
                            .accept = text::forget_match_button(),
                            .on_accept = [this, index] { table().forget(index); },
                            .decline = text::cancel(),
                            .destroys = true}));
    }
    if (match.is_next_to_go)
      list.paragraph(text::matches_are_full(words),
                     {.size = 13, .color = ui::kWater, .align = ui::Align::Left});
    if (!touch.tapped) return;
    table().resume(index);
    app.open_from_home(rami_as_left(app));
  }

  // The four levels sit along the far edge of a table, and the next game lies on its felt.
  void draw_table(Rect box) {
    ui::heading(box.cut_top(32), text::door_choose(), {.size = 20, .title = true}, 2);
    const float face = std::min(box.w / 4 - 12, box.h - 106);
    Rect felt = box;
    felt.cut_top(face * 0.62F);
    draw_felt({.felt = felt});
    const Rect seats = box.inset(8, 0).cut_top(face + 44);
    for (const Level level : kOfferedLevels) draw_rival(seats.column(rung_of(level), 4, 0), level, face);
    if (Rect middle{box.x, seats.bottom() + 4, box.w, box.bottom() - 70 - seats.bottom()}; middle.h >= 48)
      draw_sample_melds(middle.at_most(300, 96));
    const std::string summary = text::door_table(text::names_in_brief(players_),
                                                 rules_name_on(app, rami::stored_rules(table().rules())));
    if (ui::link_row(box.inset(9, 9).cut_bottom(50), text::players_and_rules(), summary)) {
      has_picked_ = true;
      app.open(rami_page(app, RamiPage::Setup));
    }
  }

  void draw_rival(Rect box, Level level, float side) {
    const bool is_chosen = table().duel_level() == level;
    const Player rival = is_chosen ? players_[1 - first_person(players_)]
                                   : seated({players_[first_person(players_)], {.bot = level}}).back();
    const std::string name = text::door_rival(rival.name, text::level_name(level));
    const ui::Touch touch = ui::control({.role = ui::Role::Toggle,
                                         .box = box,
                                         .label = name,
                                         .hint = text::level_note(level),
                                         .on = is_chosen});
    const ui::ScopedTransform transformed(ui::press_transform(box, touch));
    const Rect face = box.cut_top(side).centered(side, side);
    ui::disc(face.center(), side / 2, is_chosen ? ui::kGold : ui::kFelt.bottom);
    ui::emoji(face.inset(3.5F, 3.5F), rival.emoji, is_chosen ? ui::Mood::Happy : ui::Mood::Calm);
    if (is_chosen) {
      const ImVec2 corner{face.right() - 9, face.bottom() - 9};
      ui::disc(corner, 10, ui::kGold);
      ui::draw_icon(ui::Icon::Check, Rect::around(corner, 13, 13), ui::kOnGold);
    }
    ui::label(box.cut_top(22), rival.name, {.size = 15});
    ui::label(box.cut_top(18), text::level_name(level), {.size = 13});
    if (!touch.tapped) return;
    ui::play(ui::Cue::Tap);
    table().seat_duel(level);
    read_matches();
    has_picked_ = true;
    ui::wake_in(0);
  }

  void draw_daily(Rect box) {
    const Day today = platform::device::day();
    const rami::DailyResult* result = daily_result(record_of(app), today);
    const bool is_under_way = result == nullptr && table().unfinished_day() == today;
    const Player rival = daily_rival_of(app, today);
    const std::string summary = result != nullptr ? text::daily_done(result->won)
                                : is_under_way    ? text::daily_under_way()
                                                  : text::daily_against(rival.name);
    const int streak = daily_streak(record_of(app), today);
    const std::string hint =
        streak > 0 ? text::name_and_detail(summary, daily_streak_note(table())) : summary;
    const ui::Touch touch = ui::control({.box = box, .label = text::daily_title(), .hint = hint});
    const ui::ScopedTransform transformed(ui::press_transform(box, touch));
    Rect picture = draw_feature(box, text::daily_title(), summary, ui::rgb(0x8A4A1F));
    picture = picture.at_most(picture.h + (streak > 0 ? 70 : 0), picture.h);
    ui::emoji(picture.cut_left(picture.h, 6), rival.emoji,
              result == nullptr ? ui::Mood::Sly
              : result->won     ? ui::Mood::Sad
                                : ui::Mood::Happy);
    if (streak > 0)
      ui::label(picture, text::face_and_name("🔥", text::number(streak)), {.size = 22, .title = true});
    if (touch.tapped) is_under_way ? resume_daily(app) : app.open(rami_page(app, RamiPage::Daily));
  }

  void draw_puzzle(Rect box) {
    const rami::Record& record = record_of(app);
    const std::string title = text::puzzle_title(next_puzzle(record) + 1);
    const std::string summary = text::puzzles_solved(static_cast<int>(record.solved.size()));
    const ui::Touch touch = ui::control({.box = box, .label = title, .hint = summary});
    const ui::ScopedTransform transformed(ui::press_transform(box, touch));
    const Rect picture = draw_feature(box, title, summary, ui::rgb(0x4B3A8C));
    const Cards cards = *parse_cards("9H JK JH");
    draw_card_row(picture.at_most(row_width(cards, std::floor(picture.h / ui::kCardShape)) + 0.5F, picture.h),
                  cards);
    if (touch.tapped) app.open(rami_page(app, RamiPage::NextPuzzle));
  }

  void draw_features(Rect row) {
    draw_daily(row.column(0, 2, kGap));
    draw_puzzle(row.column(1, 2, kGap));
  }

  void draw_shortcuts(Rect row) {
    int wins = 0;
    for (const rami::LevelRecord& level : record_of(app).levels) wins += level.wins;
    if (shortcut_tile(row.column(0, 3, 6), "🎓", text::learn_title(), text::learn_summary()))
      app.open(rami_page(app, RamiPage::Lessons));
    if (shortcut_tile(row.column(1, 3, 6), "🏆", text::record_title(), text::record_summary(wins)))
      app.open(rami_page(app, RamiPage::Record));
    if (shortcut_tile(row.column(2, 3, 6), "🏡", text::family_table(), text::family_summary_short()))
      app.open(room_gate(app, {.create = rami::kId, .is_over_days = true}));
  }

  std::vector<MatchRow> matches_;
  std::vector<Player> players_;
  // The table's changes and the time that a screen last came up, when the two lists above were read.
  std::tuple<int, double> read_at_{-1, 0};
  bool has_picked_ = false;
  bool has_read_link_ = false;
};

}  // namespace

ScreenPtr rami_door(App& app) { return std::make_unique<RamiDoor>(app); }

std::string rules_name_on(App& app, const rami::Rules& rules) {
  const rami::RuleSet* set = find_rules(record_of(app).rule_sets, rules);
  return set != nullptr ? text::isolated(set->name) : text::rules_name(rules);
}

void start_rami(App& app) {
  const auto session = app.session(rami::kId);
  settle_names(app, session, [&app, session] {
    session->start();
    open_new_table(app, session);
  });
}

}  // namespace cartes::screens
