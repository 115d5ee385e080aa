#include "cards/lists.h"
#include "evening/names.h"
#include "party/party.h"

namespace cartes {
namespace {

// The computer players draw from another stream of numbers than the deal.
std::uint64_t seed_for_bots(std::uint64_t seed) { return Random{~seed}.next(); }

void score_round(Ledger& ledger, const RamiTable& table) {
  add_to(ledger.games, 1);
  const std::vector<int> winners = rami::winners(table.game);
  const std::vector<int> scores = rami::scores(table.game);
  for (int seat = 0; seat < std::ssize(table.players); ++seat) {
    Totals& totals = find_person(ledger, table.players[seat].id)->totals;
    add_to(totals.games, 1);
    add_to(totals.wins, contains(winners, seat) ? 1 : 0);
    add_to(totals.points, scores[seat]);
  }
}

}  // namespace

const rami::Game* Party::finished_rami() const {
  return state_.rami && !is_in_play(GameKind::Rami) ? &state_.rami->game : nullptr;
}

bool Party::awaits_next_round() const { return state_.rami && cartes::awaits_next_round(*state_.rami); }

bool Party::set_rami_choice(const rami::RulesChoice& choice) {
  if (!is_valid(choice)) return false;
  state_.rami_choice = choice;
  return true;
}

void Party::deal_rami(RamiTable table, std::uint64_t seed, Seconds now) {
  const int people = count_people(table.guests ? table.players : state_.rami_roster);
  table.timed = state_.rami_choice.for_people(people).clock > 0 && table.game.rules.clock > 0;
  table.bot_seed = seed_for_bots(seed);
  put_on_table(std::move(table));
  note_play(GameKind::Rami, now);
}

// A match and a day's deal make way for each other. A finished match is kept too, for its score sheet.
void Party::put_on_table(RamiTable table) {
  std::optional<Referee<Rami>> last = std::exchange(state_.rami, succeed(state_.rami, std::move(table)));
  if (!last || is_daily(*last) == is_daily(*state_.rami)) return;
  if (is_daily(*last) && !cartes::is_unfinished(*last)) last.reset();
  state_.rami_aside = std::move(last);
}

const RamiTable* Party::find_rami(RamiGame game) const {
  for (const std::optional<Referee<Rami>>* table : {&state_.rami, &state_.rami_aside}) {
    if (*table && is_daily(**table) == (game == RamiGame::Daily)) return &**table;
  }
  return nullptr;
}

void Party::turn_to(RamiGame game) {
  if (!state_.rami_aside || find_rami(game) != &*state_.rami_aside) return;
  RamiTable table = *state_.rami_aside;
  // The evening may have forgotten its players meanwhile, so they sit down again.
  Roster rows = table.players;
  for (Player& row : rows) {
    if (row.number > 0) row.name.clear();
  }
  table.players = seat_players(GameKind::Rami, rows);
  put_on_table(std::move(table));
}

bool Party::is_rami_timed() const {
  const RamiTable* match = find_rami(RamiGame::Match);
  return match != nullptr && match->timed;
}

void Party::start_rami(std::uint64_t seed, Seconds now) {
  refresh(now);
  Roster& roster = state_.rami_roster;
  deal_rami({seat_players(GameKind::Rami, roster),
             rami::deal(static_cast<int>(roster.size()), 0, seed, state_.rami_choice.rules)},
            seed, now);
}

bool Party::start_rami_with(Roster guests, rami::Game game, std::uint64_t seed, Seconds now) {
  if (!is_valid(game) || guests.size() != game.seats.size() || count_people(guests) == 0) return false;
  refresh(now);
  deal_rami(
      {.players = seat_guests(GameKind::Rami, std::move(guests)), .game = std::move(game), .guests = true},
      seed, now);
  return true;
}

bool Party::replay_rami(std::uint64_t seed, Seconds now) {
  if (!state_.rami) return false;
  refresh(now);
  turn_to(RamiGame::Match);
  const RamiTable& last = *state_.rami;
  RamiTable table{.players = last.guests ? last.players : seat_players(GameKind::Rami, state_.rami_roster),
                  .guests = last.guests};
  table.first_seat = seat_following(last.players, last.first_seat, table.players);
  table.game = rami::deal(static_cast<int>(table.players.size()), table.first_seat, seed,
                          last.guests ? last.game.rules : state_.rami_choice.rules);
  if (!is_daily(last) && are_same_people(last.players, table.players))
    continue_score_sheet(last.game, table.game);
  deal_rami(std::move(table), seed, now);
  return true;
}

std::optional<rami::Refusal> Party::deal_next_round(std::uint64_t seed, std::uint64_t bot_seed, Seconds now) {
  if (!state_.rami) return rami::Refusal::RoundOver;
  const RamiTable& last = *state_.rami;
  if (const auto refusal = check_next_round(last.game)) return refusal;
  refresh(now);
  const int players = static_cast<int>(last.players.size());
  RamiTable table{
      .players = last.players, .first_seat = (last.first_seat + 1) % players, .guests = last.guests};
  table.game = rami::deal(players, table.first_seat, seed, last.game.rules);
  table.game.earlier_rounds = sheet_of(last.game);
  deal_rami(std::move(table), bot_seed, now);
  return std::nullopt;
}

void Party::note_rami_move(Seconds now) {
  refresh(now);
  if (!is_in_play(GameKind::Rami)) {
    score_round(state_.evening.rami, *state_.rami);
    note_in_record();
  }
  note_play(GameKind::Rami, now);
}

Ruling<Rami> Party::submit(int seat, Revision seen, const rami::Action& action, Seconds now) {
  if (!state_.rami) return {rami::Refusal::RoundOver};
  Ruling<Rami> ruling = state_.rami->submit(seat, seen, action);
  if (ruling.ok()) note_rami_move(now);
  return ruling;
}

Ruling<Rami> Party::tick_rami(int elapsed_ms, Seconds now) {
  if (!state_.rami) return {};
  Ruling<Rami> ruling = state_.rami->tick(elapsed_ms);
  if (!ruling.events.empty()) note_rami_move(now);
  return ruling;
}

void Party::hurry_rami(bool hurried) {
  if (state_.rami && is_computer_to_play(*state_.rami)) state_.rami->computers.set_hurried(hurried);
}

void Party::set_stand_in(int seat, std::optional<rami::Level> level) {
  RamiTable& table = *state_.rami;
  if (std::exchange(table.players[seat].bot, level) != level && seat == table.game.player)
    table.computers = {};
}

void Party::hand_seat_over(int seat, std::string_view name) {
  std::vector<Player>& table = state_.rami->players;
  Player who = who_is(GameKind::Rami, name);
  // That person may have left another seat of this table, which is still theirs.
  if (const int own = place_of(table, who.id); own >= 0 && own != seat) who.id = state_.next_id;
  admit(GameKind::Rami, who);
  who.bot = table[seat].bot;
  table[seat] = std::move(who);
  number_namesakes(table);
}

rami::Result Party::act(const rami::Action& action, Seconds now) {
  if (!state_.rami) return {rami::Refusal::RoundOver};
  rami::Result result = state_.rami->play(action);
  if (result.ok()) note_rami_move(now);
  return result;
}

rami::Result Party::spend_clock(int elapsed_ms, Seconds now) {
  if (!rami_clock_runs()) return {};
  return {std::nullopt, tick_rami(elapsed_ms, now).events};
}

void Party::sort_rami_hands() {
  if (!state_.rami) return;
  for (int seat = 0; seat < std::ssize(state_.rami->players); ++seat) {
    Cards& hand = state_.rami->game.seats[seat].hand;
    if (!state_.rami->players[seat].bot) hand = rami::sorted_by_suit(hand);
  }
}

bool Party::reorder_hand(int seat, const Cards& hand) {
  return state_.rami && rami::reorder_hand(state_.rami->game, seat, hand);
}

}  // namespace cartes
