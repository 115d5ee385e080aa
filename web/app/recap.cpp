#include "app/recap.h"

#include "app/phone_owner.h"
#include "app/renaming.h"
#include "platform/services.h"
#include "text/words.h"
#include "ui/confetti.h"
#include "ui/feedback.h"

namespace cartes::screens {

Recap::Recap(App& owner, GameKind kind, VisitPtr visit)
    : Screen(owner, {.theme = owner.game(kind).theme, .keeps_awake = visit != nullptr}),
      visit_(std::move(visit)),
      game_(owner.game(kind)),
      since_(ui::now()) {
  app.lobby().refresh(platform::device::seconds());
  if (visit_) visit_->note_recap();
  ui::play(ui::Cue::Win);
}

int Recap::games_tonight() const {
  return visit_ ? visit_->hall().games : app.lobby().games_tonight(game_.kind);
}

std::vector<Standing> Recap::standings() const {
  return visit_ ? visit_->hall().standings : app.lobby().standings(game_.kind);
}

int Recap::count_leaders(const std::vector<RecapRow>& rows) {
  return std::ranges::count(rows, 1, &RecapRow::rank);
}

std::string Recap::leaders(const std::vector<RecapRow>& rows) {
  const int count = count_leaders(rows);
  if (count > 2) return text::player_count(count);
  const std::string first = text::isolated(rows[0].name);
  return count == 2 ? text::list_of(first, text::isolated(rows[1].name)) : first;
}

std::vector<Recap::Tab> Recap::tabs() const {
  std::vector<Tab> all{{game_.recap_tab(), game_.name(), [this] { return of_game(); }}};
  if (is_evening_worth_showing(games_tonight()))
    all.push_back({text::evening(), text::evening_of(game_.name()), [this] { return of_evening(); }});
  return all;
}

void Recap::draw_ranking(Rect area) {
  const ui::ScopedId scope(tab_);
  ui::List list(area, text::ranking_label());
  for (const std::string& remark : shown_->remarks)
    draw_speech(list.next(speech_height(remark, area.w)), remark);
  draw_ranking_rows(list, *shown_, ui::ease_out(ui::progress(since_, 0.45)));
  draw_extras(list);
}

void Recap::share() { share_ranking(app, tabs()[tab_].title, *shown_); }

void Recap::confirm_new_evening() {
  app.open(dialog(app, {.title = text::new_evening_title(),
                        .body = text::new_evening_body(),
                        .accept = text::new_evening_accept(),
                        .on_accept =
                            [this] {
                              app.lobby().new_evening();
                              Owner owner = read_owner(app);
                              end_evening(owner);
                              keep_owner(owner);
                              app.open_from_home(game_.setup(app));
                              app.toast(text::new_evening_begun());
                            },
                        .decline = text::cancel(),
                        .destroys = true}));
}

void Recap::draw_room_actions(Rect area) {
  visit_->draw_next_game(area.row(0, 2, kGap), replay_words());
  const int count = visit_->hall().you == room::kNoChair ? 2 : 3;
  const Rect row = area.row(1, 2, kGap);
  if (ui::button(row.column(0, count, kGap), text::share())) share();
  if (ui::button(row.column(1, count, kGap), text::room_button())) visit_->open_lobby();
  if (count > 2 && ui::button(row.column(2, count, kGap), text::room_menu_title())) visit_->open_menu();
}

void Recap::draw_actions(Rect area) {
  if (visit_) return draw_room_actions(area);
  Rect first = area.row(0, 2, kGap);
  const Rect players = first.cut_right(first.w * 0.34F, kGap);
  if (ui::main_button(first, replay_words())) {
    // A match goes on with its own players.
    if (app.lobby().is_unfinished(game_.kind)) return replay();
    settle_names(app, game_.kind, [this] { replay(); });
  }
  if (ui::button(players, text::players_label(), {.name = text::players_and_options()}))
    app.open(game_.setup(app));
  if (ui::button(area.row(1, 2, kGap).column(0, 2, kGap), text::share())) share();
  if (ui::button(area.row(1, 2, kGap).column(1, 2, kGap), text::new_evening())) confirm_new_evening();
}

void Recap::draw_banner(Rect area) const {
  const Rect headline = area.cut_bottom(std::min(66.F, area.h * 0.44F));
  draw_leaders(area, *shown_, since_);
  ui::heading(headline, shown_->headline, {.size = 30, .title = true}, 2);
}

void Recap::draw() {
  const std::vector<Tab> all = tabs();
  tab_ = std::min(tab_ < 0 ? opening_tab() : tab_, static_cast<int>(all.size()) - 1);
  if (has_changed() || !shown_) {
    shown_ = all[tab_].ranking();
    ui::announce(shown_->headline);
  }
  Rect body = begin_page(app, title(), game_.kind);
  Rect side = cut_actions(body, ui::is_landscape() ? body.h : stacked(2));
  const Rect actions = side.cut_bottom(stacked(2), kGap);
  draw_banner(ui::is_landscape() ? side
                                 : body.cut_top(ui::is_compact()     ? 88
                                                : shown_->has_podium ? 190
                                                                     : 150,
                                                kGap));
  std::vector<std::string_view> names(all.size());
  std::ranges::transform(all, names.begin(), &Tab::name);
  const std::optional<int> tapped =
      all.size() > 1 ? ui::segmented_control(body.cut_top(kTouchSize, kGap), names, tab_) : std::nullopt;
  draw_ranking(body);
  draw_actions(actions);
  if (tab_ == opening_tab()) ui::draw_confetti(since_, shown_->confetti);
  offer_download(app);
  if (tapped) {
    tab_ = *tapped;
    shown_.reset();
    since_ = ui::now();
    ui::wake_in(0);
  }
}

}  // namespace cartes::screens
