#include "games/rami/entry.h"

#include "cards/notation.h"
#include "games/rami/meld_art.h"
#include "games/rami/screens.h"
#include "games/rami/text/words.h"
#include "games/rami/tile.h"

namespace cartes::screens {
namespace {

std::vector<std::string> turns_missed(const room::State& state) {
  const auto* update = std::get_if<Update<Rami>>(&state.update);
  const room::Missed& missed = state.hall.missed;
  if (update == nullptr) return {};
  std::vector<rami::Event> events = update->view.history;
  std::erase_if(events, [&](const rami::Event& event) {
    return event.seat != state.seat || event.turn < missed.first_turn || event.turn > missed.last_turn;
  });
  std::vector<Player> players(state.hall.table.size());
  std::ranges::transform(state.hall.table, players.begin(), &room::Chair::player);
  std::vector<std::string> lines = text::turn_log(events, players, rami::kTurnLimit);
  std::ranges::reverse(lines);
  return lines;
}

void draw_example_melds(Rect row, std::string_view examples) {
  constexpr float kCardWidth = 44;
  for (const std::string_view example : split(examples, '/')) {
    const Cards meld = *parse_cards(example);
    const Rect box = row.cut_left(row_width(meld, kCardWidth), 20);
    draw_meld(box, meld, kCardWidth);
    ui::report_image(box, text::meld_in_full(meld));
  }
}

void draw_rami_rules(App& app, ui::List& list, const VisitPtr& visit) {
  const room::Hall& hall = visit->hall();
  const rami::Rules next = next_rami_rules(hall);
  const auto summary = [](const rami::Rules& rules) {
    return text::name_with_amount(text::rules_name(rules), text::rules_in_brief(rules));
  };
  const bool differs = is_unfinished(hall) && with(hall.rami_in_play, rami::Rule::Clock, next.clock) != next;
  if (differs)
    list.paragraph(text::rules_in_play(summary(hall.rami_in_play)),
                   {.size = 15, .color = ui::kWater, .align = ui::Align::Left});
  if (!leads(hall)) {
    list.paragraph(differs ? text::rules_of_next_game(summary(next)) : summary(next));
    return list.paragraph(
        text::rami_room_rules((hall.is_under_way ? hall.rami_in_play : next).clock, hall.rules.advice));
  }
  draw_rules_choice(app, list, visit);
  draw_clock_switch(app, list, visit);
  room::Rules rules = hall.rules;
  ui::switch_row(list, text::advice_rule(), text::advice_rule_note(), rules.advice);
  if (rules != hall.rules) visit->set_rules(rules);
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

std::string rami_total(const Lobby&, const Totals& totals) {
  if (totals.wins > 0) return text::win_count(totals.wins);
  return totals.points == 0 ? "" : text::point_count(totals.points);
}

void reopen_rami(App& app, std::string_view details) {
  if (reopen_puzzle(app, details) || app.lobby().players(GameKind::Rami).empty()) return;
  app.open(rami_as_left(app));
}

const GameEntry kEntry{
    .tile = games::rami::kTile,
    .tutorial_length = text::rami_tutorial_length,
    .farewell = text::rami_farewell,
    .recap_title = text::rami_recap_title,
    .recap_tab = text::rami_recap_tab,
    .farewell_cards = "JH QH KH JK",
    .setup = rami_setup,
    .resume = rami_resume,
    .recap = [](App& app) { return rami_recap(app, nullptr); },
    .tutorial = rami_tutorial,
    .reopen = reopen_rami,
    .room_table = rami_play,
    .room_recap = rami_recap,
    .draw_room_rules = draw_rami_rules,
    .draw_settings = draw_rami_settings,
    .resume_words = rami_resume_words,
    .tile_note = daily_streak_note,
    .has_alcohol = [](const Lobby&) { return false; },
    .rules = [](const Lobby& lobby) { return text::rami_rules(lobby.rami_rules()); },
    .room_rules =
        [](const room::Hall& hall) {
          return text::rami_rules(is_unfinished(hall) ? hall.rami_in_play : next_rami_rules(hall));
        },
    .draw_examples = draw_example_melds,
    .total_words = rami_total,
    .turns_missed = turns_missed,
};

}  // namespace

const GameEntry& rami_entry() { return kEntry; }

}  // namespace cartes::screens
