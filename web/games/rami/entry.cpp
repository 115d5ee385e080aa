#include "games/rami/entry.h"

#include "cards/notation.h"
#include "games/rami/meld_art.h"
#include "games/rami/screens.h"
#include "games/rami/tile.h"
#include "text/rami_words.h"

namespace cartes::screens {
namespace {

void draw_example_melds(Rect row, std::string_view examples) {
  constexpr float kCardWidth = 44;
  for (const std::string_view example : split(examples, '/')) {
    const Cards meld = *parse_cards(example);
    const Rect box = row.cut_left(row_width(meld, kCardWidth), 20);
    draw_meld(box, meld, kCardWidth);
    ui::describe(box, text::meld_in_full(meld));
  }
}

void draw_rami_rules(App& app, ui::List& list, const VisitPtr& visit) {
  const room::Hall& hall = visit->hall();
  if (!leads(hall)) {
    list.paragraph(
        text::name_with_amount(text::rules_name(hall.rules.rami), text::rules_in_brief(hall.rules.rami)));
    return list.paragraph(
        text::rami_room_rules(hall.rules.timed ? hall.rules.rami.clock : 0, hall.rules.advice));
  }
  draw_rules_choice(app, list, visit);
  room::Rules rules = hall.rules;
  const bool waits = hall.is_under_way && rules.timed != hall.is_timed;
  ui::switch_row(list, text::clock_label(),
                 waits ? text::for_next_round() : text::clock_note(rules.rami.clock), rules.timed);
  ui::switch_row(list, text::advice_rule(), text::advice_rule_note(), rules.advice);
  if (rules != hall.rules) visit->set_rules(rules);
}

void draw_rami_settings(ui::List& list, Settings& settings) {
  ui::switch_row(list, text::large_cards(), text::large_cards_note(), settings.large_cards);
  ui::switch_row(list, text::chatter(), text::chatter_note(), settings.chatter);
  list.section(text::pace_title());
  const std::array<std::string_view, 3> paces{text::pace_calm(), text::pace_brisk(), text::pace_instant()};
  if (const auto tapped =
          ui::segments(list.next(48), paces, static_cast<int>(settings.pace), text::pace_title()))
    settings.pace = static_cast<Pace>(*tapped);
}

std::string rami_total(const Lobby&, const Totals& totals) {
  if (totals.wins > 0) return text::win_count(totals.wins);
  return totals.points == 0 ? "" : text::point_count(totals.points);
}

const GameEntry kEntry{
    .tile = kRamiTile,
    .lesson_length = text::rami_lesson_length,
    .farewell = text::rami_farewell,
    .recap_title = text::rami_recap_title,
    .recap_tab = text::rami_recap_tab,
    .farewell_cards = "JH QH KH JK",
    .setup = rami_setup,
    .resume = rami_resume,
    .recap = [](App& app) { return rami_recap(app, nullptr); },
    .lesson = rami_tutorial,
    .room_table = rami_play,
    .room_recap = rami_recap,
    .draw_room_rules = draw_rami_rules,
    .draw_settings = draw_rami_settings,
    .resume_words = rami_resume_words,
    .has_alcohol = [](const Lobby&) { return false; },
    .rules =
        [](const Lobby& lobby) {
          return text::rami_rules(with_clock_if(lobby.rami_clock_option(), lobby.rami_rules()));
        },
    .room_rules =
        [](const room::Hall& hall) {
          return text::rami_rules(with_clock_if(hall.rules.timed, hall.rules.rami));
        },
    .draw_examples = draw_example_melds,
    .total_words = rami_total,
};

}  // namespace

const GameEntry& rami_entry() { return kEntry; }

}  // namespace cartes::screens
