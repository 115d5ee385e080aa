#include "games/rami/table/table_status.h"

#include "games/rami/text/words.h"

namespace cartes::screens {

bool TableStatus::is_first_daily_try() const {
  return is_daily() && (!table().keeps_record || !has_played_daily(record_of(app), table().day));
}

bool TableStatus::shows_clock() const {
  return link.is_timed() && !is_over() && !player().bot && link.presence(view.player) != Presence::StandIn;
}

std::string TableStatus::title() const {
  constexpr int kTurnsOfWarning = 20;
  const int turn = std::min(view.turn + 1, rami::kTurnLimit);
  const bool near_end = turn > rami::kTurnLimit - kTurnsOfWarning;
  if (shows_holder()) {
    const std::string holder = text::face_and_name(player().emoji, text::isolated(player().name));
    return text::holder_title(holder, turn, near_end, rami::kTurnLimit);
  }
  if (is_daily() && !near_end) return text::daily_turn(daily_name(table().day), turn);
  if (view.rules.is_match() && !near_end) {
    return text::match_turn(view.sheet.rounds + (is_over() ? 0 : 1),
                            view.rules.match == rami::MatchEnd::Rounds ? view.rules.goal : 0, turn);
  }
  return text::table_title(turn, near_end, rami::kTurnLimit);
}

std::string TableStatus::status() const {
  if (is_over()) return text::round_is_over();
  if (is_absent()) return text::you_are_absent(table().is_paused);
  if (table().is_paused) return text::round_is_paused();
  if (link.presence(view.player) == Presence::Away)
    return text::turn_of_absent(text::isolated(player().name));
  if (!is_my_turn()) return text::turn_of(text::isolated(player().name));
  return text::turn_prompt(view, link.is_shared() ? text::isolated(player().name) : "");
}

}  // namespace cartes::screens
