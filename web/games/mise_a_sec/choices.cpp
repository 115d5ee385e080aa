#include <cmath>

#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "mise_a_sec/forecast.h"

namespace cartes::screens {
namespace {

constexpr float kForecastHeight = 54;
constexpr float kOptionsRowHeight = 58;

// Whoever switches alcohol off expects the drinking to stop, but the game under way keeps its sips.
void flip_alcohol(App& app, const SessionPtr& session) {
  const bool counts_sips = session->table().is_playing && !sec::options_in_play(session->table()).sober;
  const sec::Options options = with_alcohol(chosen_options(*session), chosen_options(*session).sober);
  choose_options(*session, options);
  ui::wake_in(0);
  if (!options.sober || !counts_sips) return;
  const Callback deal_again = [&app, session] {
    session->stop();
    deal_next(app, session);
  };
  app.open(dialog(app, {.title = text::sober_now_title(),
                        .body = text::sober_now_body(),
                        .accept = text::sober_now(),
                        .on_accept = [&app, session, deal_again] { settle_names(app, session, deal_again); },
                        .decline = text::sober_later()}));
}

// Under carte blanche the dealer takes no more than anyone else.
bool has_forecast(const TableView& table) {
  return table.people >= sec::kLargeTable && !sec::options_of(table.rules).carte_blanche;
}

std::string forecast_words(const TableView& table, bool does_dealer_abstain) {
  const sec::Options& options = sec::options_of(table.rules);
  if (options.rotating_dealer) return text::dealer_rotates();
  if (does_dealer_abstain && !options.sober) return text::dealer_abstains();
  const int amount = std::max(1, static_cast<int>(std::lround(expected_for_dealer(options, table.people))));
  const bool is_cut = !options.sober && options.limit != sec::kNoLimit && amount >= options.limit;
  const std::string words = is_cut ? text::dealer_reaches_limit(text::stake_words(options.limit, false))
                                   : text::dealer_expects(text::stake_words(amount, options.sober));
  return options.along ? text::one_then_another(words, text::dealer_plays_along()) : words;
}

void choose_for_next_game(App& app, Session& session, const sec::Options& options) {
  if (session.table().is_playing) app.toast(text::for_next_game());
  choose_options(session, options);
  ui::wake_in(0);
}

}  // namespace

sec::Options chosen_options(const Session& session) { return sec::options_of(session.table().rules); }

void choose_options(Session& session, const sec::Options& options) {
  if (options != chosen_options(session))
    session.set_rules(sec::with_options(session.table().rules, options));
}

float presets_height(const TableView& table) {
  return kTouchSize + kGap + (has_forecast(table) ? kForecastHeight + kGap : 0) + kOptionsRowHeight;
}

void draw_presets(App& app, Rect area, const SessionPtr& session, bool does_dealer_abstain) {
  sec::Options options = chosen_options(*session);
  const Rect row = area.cut_top(kTouchSize, kGap);
  for (const sec::Preset preset : sec::kPresets) {
    const int index = static_cast<int>(preset);
    // The limit applies at once and on its own, so it has no say in which preset is on.
    sec::Options applied = with(options, preset);
    applied.limit = options.limit;
    if (ui::chip(row.column(index, sec::kPresets.size(), 6), text::sec_preset(index), applied == options))
      choose_for_next_game(app, *session, with(options, preset));
  }
  if (has_forecast(session->table()) && area.h > kOptionsRowHeight + kGap) {
    Rect line = area.cut_top(kForecastHeight, kGap);
    const Rect offer = line.cut_right(row.column(0, 3, 6).w, kGap);
    ui::text(line, forecast_words(session->table(), does_dealer_abstain),
             {.size = 14, .align = ui::Align::Left});
    if (ui::chip(offer.at_most(offer.w, kTouchSize), text::everybody_deals(), options.rotating_dealer)) {
      options.rotating_dealer = !options.rotating_dealer;
      choose_for_next_game(app, *session, options);
    }
  }
  if (ui::link_row(area, text::options_title(), text::options_summary(options)))
    app.open(sec_options(app, session));
}

void draw_alcohol_switch(App& app, Rect row, const SessionPtr& session) {
  const TableView& table = session->table();
  bool sober = sec::options_of(table.rules).sober;
  const char* note = table.is_playing && sec::options_in_play(table).sober != sober ? text::for_next_game()
                     : sober                                                        ? text::sober_note()
                                                                                    : text::alcohol_warning();
  if (ui::switch_row(row, text::sober_mode(), note, sober)) flip_alcohol(app, session);
}

}  // namespace cartes::screens
