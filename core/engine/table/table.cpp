// A table's rules, deals and moves.
#include "table/table.h"

#include "cards/lists.h"
#include "cards/random.h"
#include "people/names.h"
#include "table/errors.h"
#include "table/referee.h"

namespace cartes {
namespace {

// The first `count` rows, except that people who do not drink are taken before any others.
Roster first_rows(const Roster& rows, const std::vector<Player>& players, int count) {
  Roster taken;
  auto kept = std::ranges::count(players, true, &Player::abstains);
  for (std::size_t row = 0; row < rows.size() && std::ssize(taken) < count; ++row) {
    if (players[row].abstains || kept++ < count) taken.push_back(rows[row]);
  }
  return taken;
}

}  // namespace

Table::Table(const Game& game) {
  state_.game_id = game.traits.id;
  state_.game = &game;
  state_.rules.options = game.blank(Game::Part::Options);
}

TableView Table::view() const {
  TableView view{.game = state_.game,
                 .rules = rules(),
                 .people = count_people(roster()),
                 .has_alcohol = counts_sips(),
                 .deal = state_.deals,
                 .is_playing = is_playing(),
                 .awaits_round = stage() == Stage::BetweenRounds};
  const auto chair_of = [](const Player& player) {
    return Chair{player, player.bot ? Presence::Computer : Presence::Here};
  };
  for (const Player& player : players()) view.seats.push_back(chair_of(player));
  for (const Player& row : view.people < std::ssize(roster()) ? seated(roster()) : roster()) {
    // A computer player keeps the name that it has at the table, until the next match.
    const Chair* seat = row.bot && view.is_unfinished() ? view.find_seat(row.chair) : nullptr;
    view.chairs.push_back(seat != nullptr && seat->bot == row.bot ? *seat : chair_of(row));
  }
  const Referee* shown = referee();
  if (shown == nullptr) return view;
  view.options_in_play = options_in_play();
  view.is_timed = shown->is_timed;
  view.day = shown->day;
  if (is_unfinished()) view.unfinished_match_timed = state_.matches[unfinished_places().front()].is_timed;
  if (is_playing()) return view;
  view.is_end_unseen = !shown->is_end_seen;
  view.is_round_advised = shown->is_round_advised;
  view.is_advised = shown->is_advised;
  view.games = people().games;
  view.standings = standings();
  return view;
}

bool Table::set_rules(const TableRules& rules) {
  if (!game().is_valid_options(rules.options)) return false;
  state_.rules = rules;
  apply_care();
  return true;
}

bool Table::counts_sips() const {
  return traits().has_sips &&
         (game().counts_sips(rules().options) || (is_playing() && game().counts_sips(options_in_play())));
}

Data Table::options_in_play() const { return game().options_of_match(*referee()); }

int Table::turn() const { return game().turn(*referee()); }
Score Table::round_result() const { return game().round_result(*referee()); }

Referee& Table::match() { return state_.matches.front(); }
const Referee* Table::referee() const { return state_.matches.empty() ? nullptr : &state_.matches.front(); }
Stage Table::stage() const { return referee() != nullptr ? referee()->stage : Stage::Over; }
bool Table::is_daily() const { return referee() != nullptr && referee()->day > 0; }

const std::vector<Player>& Table::players() const {
  static const std::vector<Player> nobody;
  const Referee* shown = referee();
  return shown != nullptr ? shown->players : nobody;
}

Referee Table::new_match(std::vector<Player> players, int first_seat) const {
  Referee next;
  next.game = state_.game;
  next.players = std::move(players);
  next.first_seat = first_seat;
  return next;
}

void Table::begin_round(Referee next, Seeds seeds, int people, int replaced) {
  next.stage = game().stage(next);
  next.is_timed = next.day == 0 && rules().is_timed(people) && game().clock_ms(next).has_value();
  // The computer players draw from another stream of numbers than the deal.
  if (traits().has_computers) next.bot_seed = Random{~seeds.computers}.next();
  state_.is_dealer_chosen = false;
  state_.deals = state_.deals % kMaxTotal + 1;
  put_on_show(std::move(next), replaced);
}

MoveResult Table::start(Referee next, Seeds seeds, int replaced, const Deal& deal) {
  MoveResult result = game().deal(next, deal);
  const int people = count_people(next.players);
  if (result.ok()) begin_round(std::move(next), seeds, people, replaced);
  return result;
}

MoveResult Table::deal(Seeds seeds) {
  const int first_seat = next_dealer();
  return start(new_match(seat_players(state_.roster), first_seat), seeds, place_next_to_go(),
               {rules().options, seeds.cards});
}

MoveResult Table::replay(Seeds seeds) {
  if (referee() == nullptr) return {error::kNoGame};
  turn_to(false);
  const Referee last = match();
  std::vector<Player> players = last.has_guests ? Roster() : seat_players(state_.roster);
  for (int seat = 0; last.has_guests && seat < std::ssize(last.players); ++seat) {
    if (!game().has_left(last, seat)) players.push_back(last.players[seat]);
  }
  const int first_seat = state_.is_dealer_chosen && !last.has_guests
                             ? dealer_of(roster())
                             : seat_following(last.players, game().last_starter(last), players);
  const bool goes_on = last.day == 0 && are_same_people(last.players, players);
  Referee next = new_match(std::move(players), first_seat);
  next.has_guests = last.has_guests;
  return start(std::move(next), seeds, latest_place(false),
               {rules().options, seeds.cards, {}, goes_on ? &last : nullptr});
}

MoveResult Table::deal_next_round(Seeds seeds) {
  if (referee() == nullptr) return {error::kNoGame};
  Referee next = new_match(players(), (match().first_seat + 1) % static_cast<int>(players().size()));
  next.state = match().state;
  next.has_guests = match().has_guests;
  next.is_advised = match().is_advised;
  MoveResult result = game().deal_next_round(next, seeds.cards);
  if (result.ok()) begin_round(std::move(next), seeds, count_seated_people(), 0);
  return result;
}

MoveResult Table::deal_next(Seeds seeds) {
  if (referee() == nullptr) return deal(seeds);
  return stage() == Stage::BetweenRounds ? deal_next_round(seeds) : replay(seeds);
}

MoveResult Table::deal_unnamed(int count, Seeds seeds) {
  const bool has_names = std::ranges::any_of(roster(), is_named);
  const std::vector<Player> listed = seat_players(state_.roster);
  Roster rows = first_rows(roster(), listed, count);
  for (Player& row : rows) row.name.clear();
  while (std::ssize(rows) < count)
    rows.push_back({.id = state_.people.next_id++, .emoji = free_emoji(rows), .chair = state_.next_chair++});

  std::vector<Player> players = seat_players(rows);
  // Each person keeps their number, so it is the seats that are put in order.
  for (int seat = 0; seat < count; ++seat) {
    const auto lowest = std::ranges::min_element(players.begin() + seat, players.end(), {}, &Player::number);
    const int from = static_cast<int>(lowest - players.begin());
    move_item(players, from, seat);
    move_item(rows, from, seat);
  }
  if (!has_names) state_.roster = rows;
  Referee next = new_match(std::move(players), dealer_of(rows));
  next.has_guests = has_names;
  return start(std::move(next), seeds, latest_place(false), {rules().options, seeds.cards});
}

MoveResult Table::deal_daily(Day day, Level rival, const Data& options, Seeds seeds) {
  if (day <= 0 || day > kMaxTotal) return {error::kBadArguments};
  // Seating the whole roster first settles who its first person is.
  seat_players(state_.roster);
  Roster pair{roster()[first_person(roster())], {.bot = rival}};
  Referee next = new_match(seat_players(pair), 0);
  next.day = day;
  return start(std::move(next), seeds, latest_place(true), {options, seeds.cards});
}

MoveResult Table::deal_to_guests(Roster guests, Seeds seeds, const Data& script) {
  const int people = count_people(guests);
  if (people == 0 || (people < std::ssize(guests) && !traits().has_computers) ||
      std::ssize(guests) < traits().min_players || std::ssize(guests) > traits().max_players)
    return {error::kBadPlayers};
  Table trial = *this;
  for (Player& guest : guests) {
    guest.id = trial.state_.people.next_id++;
    guest.name = typed_name(guest.name);
    if (!is_shown_name(guest.emoji)) guest.emoji = free_emoji(guests);
  }
  Roster rows = guests;
  Referee next = new_match(trial.seat_players(rows), dealer_of(guests));
  next.has_guests = true;
  // Guests say for themselves whether they drink, whatever the evening remembers.
  for (std::size_t seat = 0; seat < guests.size(); ++seat) {
    Player& player = next.players[seat];
    trial.state_.people.find(player.id)->abstains = player.abstains = guests[seat].abstains;
  }
  MoveResult result =
      trial.start(std::move(next), seeds, latest_place(false), {rules().options, seeds.cards, script});
  if (result.ok()) *this = std::move(trial);
  return result;
}

void Table::sort_hands() {
  if (referee() != nullptr) game().sort_hands(match());
}

void Table::abandon() {
  state_.matches.clear();
  next_revision();
}

void Table::note_end_seen() {
  if (referee() == nullptr || is_playing()) return;
  match().is_end_seen = true;
  ++change_count_;
}

void Table::note_advice() {
  if (is_playing()) match().is_advised = match().is_round_advised = true;
}

Revision Table::oldest_revision(int seat) const {
  const std::vector<int>& movers = state_.concurrent_movers;
  return revision() - (std::find(movers.rbegin(), movers.rend(), seat) - movers.rbegin());
}

void Table::next_revision() {
  ++state_.revision;
  state_.concurrent_movers.clear();
  ++change_count_;
}

void Table::note_move(int seat, const MoveResult& result) {
  constexpr std::size_t kMoversKept = 64;
  std::vector<int> movers = std::move(state_.concurrent_movers);
  next_revision();
  if (result.is_concurrent) {
    if (movers.size() >= kMoversKept) movers.erase(movers.begin());
    movers.push_back(seat);
    state_.concurrent_movers = std::move(movers);
  }
  game().add_to_totals(match(), result.events, state_.people, state_.rules.options);
}

MoveResult Table::play(int seat, const Move& move) {
  if (!move.error.empty()) return {move.error};
  if (move.kind == Move::Kind::Join) return join(move.name);
  MoveResult result = match().play(seat, move);
  if (!result.ok()) return result;
  if (result.keeps_revision) {
    ++change_count_;
    return result;
  }
  note_move(seat, result);
  if (move.is_out_of_turn()) follow_seat_change(move);
  return result;
}

MoveResult Table::play(const Move& move) {
  const std::vector<int> seats = match().seats_to_move();
  return play(seats.empty() ? kNoSeat : seats.front(), move);
}

MoveResult Table::play(std::string_view move) {
  return referee() == nullptr ? MoveResult{error::kNoGame} : play(game().read_move(move));
}

MoveResult Table::submit(int seat, Revision seen, std::string_view move) {
  if (referee() == nullptr) return {error::kNoGame};
  const Move read = game().read_move(move);
  const std::string_view objection =
      match().objection_to(seat, read, seen < oldest_revision(seat) || seen > revision());
  return objection.empty() ? play(seat, read) : MoveResult{objection};
}

MoveResult Table::tick(int elapsed_ms) {
  if (referee() == nullptr) return {};
  const int computer = match().computer_to_move();
  MoveResult result = match().tick(elapsed_ms);
  if (!result.events.empty()) note_move(computer, result);
  return result;
}

void Table::await_plan(int elapsed_ms, std::vector<std::string> plan) {
  match().computers.pause_for(elapsed_ms);
  match().computers.plan = std::move(plan);
}

void Table::hurry(bool hurried) {
  if (referee() != nullptr && match().computer_to_move() != kNoSeat) match().computers.set_hurried(hurried);
}

bool Table::reorder_hand(int seat, const Cards& hand) {
  return referee() != nullptr && game().reorder_hand(match(), seat, hand);
}

Update Table::update_for(int seat, std::vector<Data> events, int history_from) const {
  if (!has_index(players(), seat)) seat = kNoSeat;
  if (referee() == nullptr) return {revision()};
  for (Data& event : events) game().hide_secrets(event, seat);
  return {revision(), seat, game().recent_view(*referee(), seat, history_from), std::move(events)};
}

void Table::copy_timers(const Table& other) {
  if (state_.game == nullptr || state_.game != other.state_.game || !is_playing() || !other.is_playing())
    return;
  match().computers = other.referee()->computers;
  const int before = game().clock_ms(match()).value_or(0);
  const int after = game().clock_ms(*other.referee()).value_or(0);
  if (before / 1000 == after / 1000) game().run_clock(match(), before - after);
}

}  // namespace cartes
