// Playing alone against computer players: the first round, the record, the next level and the day's deal.
#include "party/party.h"

namespace cartes {

Party Party::for_newcomer() {
  Party party;
  party.set_bot(1, rami::Level::Beginner);
  party.state_.settings.coach = true;
  return party;
}

void Party::note_in_record() {
  const RamiTable& table = *state_.rami;
  if (table.guests || count_people(table.players) != 1) return;
  if (is_daily(table) && has_played_daily(state_.record, table.day)) return;
  if (count_rounds(state_.record) == 0) state_.settings.coach = false;
  const int seat = first_person(table.players);
  note_round(state_.record, table.game, seat, *strongest_bot(table.players));
  if (is_daily(table)) note_daily(state_.record, table.game, seat, table.day);
}

std::optional<rami::Level> Party::suggested_level() const {
  if (count_people(state_.rami_roster) != 1) return std::nullopt;
  return suggested_after(state_.record, *strongest_bot(state_.rami_roster));
}

void Party::take_suggested_level() {
  const std::optional<rami::Level> next = suggested_level();
  const std::optional<rami::Level> strongest = strongest_bot(state_.rami_roster);
  for (int seat = 0; next && seat < std::ssize(state_.rami_roster); ++seat) {
    if (state_.rami_roster[seat].bot == strongest) set_bot(seat, next);
  }
}

bool Party::start_daily(Day day, Seconds now) {
  if (day <= 0 || day > kMaxTotal) return false;
  refresh(now);
  // Seating the whole roster first settles who its first person is.
  seat_players(GameKind::Rami, state_.rami_roster);
  Roster pair{state_.rami_roster[first_person(state_.rami_roster)], {.bot = daily_rival(day)}};
  const std::uint64_t seed = daily_seed(day);
  deal_rami({.players = seat_players(GameKind::Rami, pair),
             .game = rami::deal(rami::kMinPlayers, 0, seed),
             .day = day},
            seed, now);
  state_.rami->timed = false;
  return true;
}

std::optional<Day> Party::rami_day() const {
  return state_.rami && is_daily(*state_.rami) ? std::optional(state_.rami->day) : std::nullopt;
}

std::optional<Day> Party::unfinished_daily() const {
  const RamiTable* daily = find_rami(RamiGame::Daily);
  return daily != nullptr && cartes::is_unfinished(*daily) ? std::optional(daily->day) : std::nullopt;
}

}  // namespace cartes
