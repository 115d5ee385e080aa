#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::screens {
namespace {

void draw_lobby_rules(App& app, ui::List& list, const SessionPtr& session) {
  const TableView& table = session->table();
  const sec::Options next = chosen_options(*session);
  const sec::Options now = table.is_playing ? sec::options_in_play(table) : next;
  const std::string next_words = text::options_summary(next, true);
  const bool differs = text::options_summary(now, true) != next_words;
  if (differs) list.paragraph(text::rules_in_play(text::options_summary(now, true)), kWhenNote);
  if (!table.leads()) {
    list.paragraph(differs ? text::rules_of_next_game(next_words) : next_words);
    if (now.sober != next.sober)
      return list.paragraph(next.sober ? text::sober_from_next_game() : text::alcohol_from_next_game());
    return list.paragraph(next.sober ? text::sober_note() : text::alcohol_warning());
  }
  // After the first game the role moves on, to a chair that only the room knows.
  const bool does_dealer_abstain =
      table.seats.empty() && !table.chairs.empty() && table.chairs.front().abstains;
  draw_presets(app, list.next(presets_height(table)), session, does_dealer_abstain);
  draw_alcohol_switch(app, list.next(kAlcoholSwitchHeight), session);
}

std::string total_words(const TableRules& rules, const Totals& totals) {
  const bool sober = sec::options_of(rules).sober;
  const int amount = sober ? totals.points : totals.sips + totals.elsewhere;
  return amount == 0 ? "" : text::stake_words(amount, sober);
}

void reopen(App& app, std::string_view) {
  const SessionPtr session = app.session(sec::kId);
  if (session->table().seats.empty()) return;
  app.open(session->table().is_playing ? sec_play(app, session, true) : sec_recap(app, session));
}

}  // namespace

const GameEntry& mise_a_sec_entry() {
  static constexpr GameEntry kEntry{
      .game = mise_a_sec_game,
      .farewell = text::sec_farewell,
      .farewell_cards = "KS AH",
      .recap_title = text::sec_recap_title,
      .recap_tab = text::sec_recap_tab,
      .setup = sec_setup,
      .tutorial = sec_tutorial,
      .table = sec_play,
      .recap = sec_recap,
      .resume = [](App& app) { return sec_play(app, app.session(sec::kId), true); },
      .reopen = reopen,
      .draw_rules = draw_lobby_rules,
      .help =
          [](const TableView& table, bool of_match_on_show) {
            return text::sec_rules(of_match_on_show ? sec::options_in_play(table).sober
                                                    : sec::options_of(table.rules).sober);
          },
      .total_words = total_words,
      .rules_words =
          [](const Data& options) { return text::options_summary(options.as<sec::TableOptions>(), true); },
      .television = mise_a_sec_television_entry,
      .television_part = "mise_a_sec_television",
  };
  return kEntry;
}

}  // namespace cartes::screens
