#include "games/mise_a_sec/entry.h"

#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "games/mise_a_sec/tile.h"

namespace cartes::screens {
namespace {

std::vector<text::Topic> sec_rules(const Lobby& lobby) {
  const sec::Options* in_play = lobby.sec_options_in_play();
  return text::sec_rules(lobby.sec_options().sober || (in_play != nullptr && in_play->sober));
}

void draw_sec_rules(App& app, ui::List& list, const VisitPtr& visit) {
  const room::Hall& hall = visit->hall();
  room::Rules rules = hall.rules;
  const char* care = rules.sec.sober ? text::sober_note() : text::alcohol_warning();
  const std::string next = text::options_summary(rules.sec, true);
  const std::string in_play = hall.is_under_way ? text::options_summary(hall.sec_in_play, true) : next;
  if (in_play != next) list.paragraph(text::rules_in_play(in_play), kWhenNote);
  if (!leads(hall)) {
    list.paragraph(in_play != next ? text::rules_of_next_game(next) : next);
    if (hall.is_under_way && hall.sec_in_play.sober != rules.sec.sober)
      care = rules.sec.sober ? text::sober_from_next_game() : text::alcohol_from_next_game();
    return list.paragraph(care);
  }
  const bool flips = draw_presets(list.next(kTouchSize), app, visit);
  rules = hall.rules;
  if (ui::link_row(list.next(58), text::options_title(), text::options_summary(rules.sec)))
    app.open(sec_options(app, visit));
  const bool waits = hall.is_under_way && hall.sec_in_play.sober != rules.sec.sober;
  if (flips) rules.sec.sober = !rules.sec.sober;
  if (!ui::switch_row(list, text::sober_mode(), waits ? text::for_next_game() : care, rules.sec.sober) &&
      !flips)
    return;
  visit->set_rules(rules);
  if (!rules.sec.sober || !hall.has_alcohol || !hall.is_under_way) return;
  offer_sober_game(app, [visit] {
    visit->stop_game();
    visit->deal();
  });
}

std::string sec_total(const Lobby& lobby, const Totals& totals) {
  const bool sober = lobby.sec_options().sober;
  const int amount = sober ? totals.points : totals.sips + totals.elsewhere;
  return amount == 0 ? "" : text::stake_words(amount, sober);
}

void reopen_sec(App& app, std::string_view) {
  if (app.lobby().players(GameKind::Sec).empty()) return;
  app.open(app.lobby().is_unfinished(GameKind::Sec) ? sec_play(app, true) : sec_recap(app, nullptr));
}

const GameEntry kEntry{
    .tile = games::mise_a_sec::kTile,
    .tutorial_length = text::sec_tutorial_length,
    .farewell = text::sec_farewell,
    .recap_title = text::sec_recap_title,
    .recap_tab = text::sec_recap_tab,
    .farewell_cards = "KS AH",
    .setup = sec_setup,
    .resume = [](App& app) { return sec_play(app, true); },
    .recap = [](App& app) { return sec_recap(app, nullptr); },
    .tutorial = sec_tutorial,
    .reopen = reopen_sec,
    .room_table = [](App& app, VisitPtr visit) { return sec_play(app, true, std::move(visit)); },
    .room_recap = sec_recap,
    .draw_room_rules = draw_sec_rules,
    .has_alcohol = [](const Lobby& lobby) { return !lobby.sec_options().sober; },
    .rules = sec_rules,
    .room_rules =
        [](const room::Hall& hall) {
          return text::sec_rules((hall.is_under_way ? hall.sec_in_play : hall.rules.sec).sober);
        },
    .total_words = sec_total,
};

}  // namespace

const GameEntry& mise_a_sec_entry() { return kEntry; }

}  // namespace cartes::screens
