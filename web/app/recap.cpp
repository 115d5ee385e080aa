#include "app/recap.h"

#include "app/phone_owner.h"
#include "app/session_actions.h"
#include "platform/services.h"
#include "text/words.h"
#include "ui/confetti.h"
#include "ui/feedback.h"

namespace cartes::screens {

Recap::Recap(App& owner, SessionPtr session)
    : Screen(owner, {.theme = owner.tile(session->table().traits().id).theme,
                     .keeps_awake = session->table().has_lobby && !session->table().is_over_days}),
      session_(std::move(session)),
      tile_(owner.tile(table().traits().id)),
      game_(owner.game(tile_.id)),
      since_(ui::now()) {
  app.device().refresh(platform::device::seconds());
  session_->note_recap();
  ui::play(ui::Cue::Win);
}

void Recap::deal_again() {
  // A match goes on with its own players.
  if (table().awaits_round) return deal_next(app, session_);
  settle_names(app, session_, [this] { deal_next(app, session_); });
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
  std::vector<Tab> all{{game_.recap_tab(), tile_.name(), [this] { return of_game(); }}};
  // An evening's totals say something new from its second game on.
  if (table().games > 1 && !table().is_over_days)
    all.push_back({text::evening(), text::evening_of(tile_.name()), [this] { return of_evening(); }});
  return all;
}

void Recap::draw_ranking(Rect area, const Tab& tab) {
  const ui::ScopedId scope(tab_);
  ui::List list(area, text::ranking_label());
  draw_offer(list);
  if (tab.draw) tab.draw(list, *shown_, since_);
  for (const std::string& remark : shown_->remarks)
    draw_speech(list.next(speech_height(remark, area.w)), remark);
  if (!tab.draw) draw_ranking_rows(list, *shown_, ui::ease_out(ui::progress(since_, 0.45)));
  draw_extras(list);
}

void Recap::share() { share_ranking(app, tabs()[tab_].title, *shown_); }

void Recap::confirm_new_evening() {
  app.open(dialog(app, {.title = text::new_evening_title(),
                        .body = text::new_evening_body(),
                        .accept = text::new_evening_accept(),
                        .on_accept =
                            [this] {
                              app.device().new_evening();
                              Owner owner = read_owner(app);
                              owner.end_evening();
                              keep_owner(owner);
                              app.open_from_home(game_.setup(app));
                              app.toast(text::new_evening_begun());
                            },
                        .decline = text::cancel(),
                        .destroys = true}));
}

void Recap::draw_actions(Rect area) {
  const bool has_lobby = table().has_lobby;
  Rect first = area.row(0, 2, kGap);
  const Rect players = has_lobby ? Rect{} : first.cut_right(first.w * 0.34F, kGap);
  if (draw_next_game(*session_, first, replay_words())) replay();
  if (!has_lobby && ui::button(players, text::players_label(), {.name = text::players_and_options()}))
    app.open(players_screen());
  const int count = has_lobby && !table().only_watches() ? 3 : 2;
  const auto tapped = [&](int index, std::string_view words) {
    return ui::button(area.row(1, 2, kGap).column(index, count, kGap), words);
  };
  if (tapped(0, text::share())) share();
  if (!has_lobby && tapped(1, text::new_evening())) confirm_new_evening();
  const bool is_family = table().is_over_days;
  if (has_lobby && tapped(1, is_family ? text::table_button() : text::room_button())) app.room().open_lobby();
  if (count > 2 && tapped(2, is_family ? text::leave_a_word() : text::room_menu_title()))
    is_family ? app.room().open_words() : app.room().open_reactions();
}

void Recap::draw_banner(Rect area) const {
  const Rect headline = area.cut_bottom(std::min(66.F, area.h * 0.44F));
  draw_leaders(area, *shown_, since_);
  ui::heading(headline, shown_->headline, {.size = 30, .title = true}, 2);
}

void Recap::draw() {
  const std::vector<Tab> all = tabs();
  tab_ = std::min(tab_, static_cast<int>(all.size()) - 1);
  if (has_changed() || !shown_) {
    shown_ = all[tab_].ranking();
    ui::announce(shown_->headline);
  }
  Rect body = begin_page(app, title(), tile_.id);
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
  draw_ranking(body, all[tab_]);
  draw_actions(actions);
  if (tab_ == 0) ui::draw_confetti(since_, shown_->confetti);
  offer_download(app);
  if (tapped) {
    tab_ = *tapped;
    shown_.reset();
    since_ = ui::now();
    ui::wake_in(0);
  }
}

}  // namespace cartes::screens
