#include "cards/notation.h"
#include "games/rami/meld_art.h"
#include "games/rami/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

void draw_example_melds(Rect row, std::string_view examples) {
  constexpr float kCardWidth = 44;
  for (const std::string_view example : split(examples, '/')) {
    const Cards meld = *parse_cards(example);
    const Rect box = row.cut_left(row_width(meld, kCardWidth), 20);
    draw_meld(box, meld, kCardWidth);
    ui::report_image(box, text::meld_in_full(meld));
  }
}

void draw_rami_rules(App& app, ui::List& list, const SessionPtr& session) {
  const TableView& table = session->table();
  const rami::Rules next = rami::next_rules(table);
  const rami::Rules now = table.is_unfinished() ? rami::rules_in_play(table) : next;
  const auto summary = [](const rami::Rules& rules) {
    return text::name_with_amount(text::rules_name(rules), text::rules_in_brief(rules));
  };
  const bool differs = with_clock(now, next.clock) != next;
  if (differs)
    list.paragraph(text::rules_in_play(summary(now)),
                   {.size = 15, .color = ui::kWater, .align = ui::Align::Left});
  if (!table.leads()) {
    list.paragraph(differs ? text::rules_of_next_game(summary(next)) : summary(next));
    return list.paragraph(
        text::rami_room_rules((table.is_playing ? now : next).clock, table.rules.advice, table.rules.assist));
  }
  draw_rami_rules_choice(app, list, session);
  TableRules rules = session->table().rules;
  if (ui::switch_row(list, text::advice_rule(), text::advice_rule_note(), rules.advice))
    session->set_rules(rules);
}

void draw_rami_settings(ui::List& list, Settings& settings) {
  ui::switch_row(list, text::large_cards(), text::large_cards_note(), settings.large_cards);
  ui::switch_row(list, text::chatter(), text::chatter_note(), settings.chatter);
  list.section(text::pace_title());
  const std::array<std::string_view, 3> paces{text::pace_calm(), text::pace_brisk(), text::pace_instant()};
  if (const auto tapped =
          ui::segmented_control(list.next(48), paces, static_cast<int>(settings.pace), text::pace_title()))
    settings.pace = static_cast<Pace>(*tapped);
}

std::string rami_total(const TableRules&, const Totals& totals) {
  if (totals.wins > 0) return text::win_count(totals.wins);
  return totals.points == 0 ? "" : text::point_count(totals.points);
}

void reopen_rami(App& app, std::string_view details) {
  if (reopen_puzzle(app, details) || app.table(rami::kId).players().empty()) return;
  app.open(rami_as_left(app));
}

std::vector<std::string> missed_turns(const Snapshot& state) {
  if (state.update.view.empty()) return {};
  const MissedTurns& missed = state.table.missed;
  std::vector<rami::Event> events = state.update.view.as<rami::View>().history;
  std::erase_if(events, [&](const rami::Event& event) {
    return event.seat != state.update.seat || event.turn < missed.first_turn || event.turn > missed.last_turn;
  });
  std::vector<std::string> lines =
      text::turn_log(events, {state.table.seats.begin(), state.table.seats.end()}, rami::kTurnLimit);
  std::ranges::reverse(lines);
  return lines;
}

}  // namespace

const GameEntry& rami_entry() {
  static constexpr GameEntry kEntry{
      .game = rami_game_less_expert,
      .farewell = text::rami_farewell,
      .farewell_cards = "JH QH KH JK",
      .recap_title = text::rami_recap_title,
      .recap_tab = text::rami_recap_tab,
      .setup = rami_door,
      .tutorial = rami_tutorial,
      .table = [](App& app, SessionPtr session, bool) { return rami_play(app, std::move(session)); },
      .recap = rami_result,
      .resume = rami_resume,
      .reopen = reopen_rami,
      .draw_rules = draw_rami_rules,
      .help =
          [](const TableView& table, bool of_match_on_show) {
            return text::rami_rules(of_match_on_show ? rami::rules_in_play(table) : rami::next_rules(table));
          },
      .total_words = rami_total,
      .draw_settings = draw_rami_settings,
      .resume_words = rami_resume_words,
      .tile_note = daily_streak_note,
      .draw_examples = draw_example_melds,
      .rules_words = [](const Data& options) -> std::string {
        return text::rules_name(options.as<rami::Rules>());
      },
      .missed_turns = missed_turns,
      .television = rami_television_entry,
      .television_part = "rami_television",
  };
  return kEntry;
}

}  // namespace cartes::screens
