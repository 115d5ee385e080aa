#include "cards/lists.h"
#include "party/party.h"

namespace cartes {
namespace {

constexpr std::size_t kQuickPlayers = 4;

// The first four seats, except that people who do not drink are seated before any others.
std::vector<std::size_t> quick_seats(const std::vector<Player>& players) {
  std::vector<std::size_t> seats;
  auto kept = std::ranges::count(players, true, &Player::abstains);
  for (std::size_t seat = 0; seat < players.size() && seats.size() < kQuickPlayers; ++seat) {
    if (players[seat].abstains || std::cmp_less(kept++, kQuickPlayers)) seats.push_back(seat);
  }
  return seats;
}

}  // namespace

bool Party::set_sec_options(const sec::Options& options) {
  if (!is_valid(options) || (options.carte_blanche && !state_.carte_blanche_unlocked)) return false;
  state_.sec_options = options;
  apply_care();
  return true;
}

bool Party::counts_sips() const {
  return !state_.sec_options.sober || (is_unfinished(GameKind::Sec) && !sec_view()->options.sober);
}

void Party::unlock_carte_blanche() {
  state_.carte_blanche_unlocked = state_.sec_options.carte_blanche = true;
}

bool Party::replay_loses_carte_blanche() const {
  return state_.sec && sec_view()->options.carte_blanche && !state_.sec_options.carte_blanche;
}

sec::Outcome Party::start_sec(std::uint64_t seed, Seconds now) {
  refresh(now);
  const int dealer = next_dealer();
  return deal_sec({seat_players(GameKind::Sec, state_.sec_roster)}, dealer, {}, seed, now);
}

int Party::next_dealer() const {
  const std::optional<Referee<Sec>>& last = state_.sec;
  if (!last || last->dealer_chosen || is_unfinished(GameKind::Sec)) return dealer_of(state_.sec_roster);
  return seat_following(last->players, last->game.view.dealer, lineup(GameKind::Sec).players);
}

sec::Outcome Party::start_quick_sec(std::uint64_t seed, Seconds now) {
  refresh(now);
  Roster& list = state_.sec_roster;
  const bool has_names = std::ranges::any_of(list, is_named);
  const std::vector<Player> listed = seat_players(GameKind::Sec, list);
  Roster four;
  for (const std::size_t seat : quick_seats(listed)) four.emplace_back(list[seat]).name.clear();
  while (four.size() < kQuickPlayers) four.push_back({.id = state_.next_id++, .emoji = free_emoji(four)});

  SecTable table{.players = seat_players(GameKind::Sec, four), .guests = has_names};
  // Each person keeps their number, so it is the seats that are put in order.
  for (int seat = 0; seat < std::ssize(four); ++seat) {
    const auto lowest =
        std::min_element(table.players.begin() + seat, table.players.end(),
                         [](const Player& one, const Player& other) { return one.number < other.number; });
    const int from = static_cast<int>(lowest - table.players.begin());
    move_item(table.players, from, seat);
    move_item(four, from, seat);
  }
  if (!has_names) list = four;
  return deal_sec(std::move(table), dealer_of(four), {}, seed, now);
}

sec::Outcome Party::start_sec_with(Roster guests, const Cards& first_cards, std::uint64_t seed, Seconds now) {
  if (count_people(guests) != std::ssize(guests)) return {sec::Refusal::BadPlayerCount};
  Party trial = *this;
  trial.refresh(now);
  const int dealer = dealer_of(guests);
  sec::Outcome outcome =
      trial.deal_sec({.players = trial.seat_guests(GameKind::Sec, std::move(guests)), .guests = true}, dealer,
                     first_cards, seed, now);
  if (outcome.ok()) *this = trial;
  return outcome;
}

sec::Outcome Party::replay_sec(std::uint64_t seed, Seconds now) {
  if (!state_.sec) return {sec::Refusal::NoGame};
  refresh(now);
  const SecTable& last = *state_.sec;
  SecTable table{.guests = last.guests};
  for (std::size_t seat = 0; last.guests && seat < last.players.size(); ++seat) {
    if (!last.game.view.seats[seat].has_left) table.players.push_back(last.players[seat]);
  }
  if (!last.guests) table.players = seat_players(GameKind::Sec, state_.sec_roster);
  const int dealer = last.dealer_chosen && !last.guests
                         ? dealer_of(state_.sec_roster)
                         : seat_following(last.players, last.game.view.dealer, table.players);
  return deal_sec(std::move(table), dealer, {}, seed, now);
}

sec::Outcome Party::deal_sec(SecTable table, int dealer, const Cards& first_cards, std::uint64_t seed,
                             Seconds now) {
  sec::Setup setup{state_.sec_options, {}, dealer, seed, first_cards};
  setup.allowances.resize(table.players.size());
  sec::Outcome outcome = sec::start(table.game, setup);
  if (!outcome.ok()) return outcome;
  state_.sec = succeed(state_.sec, std::move(table));
  apply_care();
  remember_group();
  note_play(GameKind::Sec, now);
  return outcome;
}

void Party::refresh_allowances() {
  std::vector<std::optional<int>> allowances;
  for (const Player& player : state_.sec->players)
    allowances.push_back(allowance(state_.evening.sec, player, sec_view()->options));
  sec::set_allowances(state_.sec->game, allowances);
}

// Brings the limit and « Ne boit pas » into the game under way. A finished game stays as it was played.
void Party::apply_care() {
  if (!is_unfinished(GameKind::Sec)) return;
  state_.sec->game.view.options.limit = state_.sec_options.limit;
  const std::vector<Player> listed = lineup(GameKind::Sec).players;
  for (Player& player : state_.sec->players) {
    // A name that was just typed in a non-drinker's row counts too, for as long as it stays there.
    const int row = place_of(listed, player.id);
    player.abstains = find_person(state_.evening.sec, player.id)->abstains ||
                      (row >= 0 && is_named(state_.sec_roster[row]) && listed[row].abstains);
  }
  refresh_allowances();
}

void Party::set_care_in_play(int seat, bool abstains, bool is_absent) {
  state_.sec->players[seat].is_absent = is_absent;
  find_person(state_.evening.sec, state_.sec->players[seat].id)->abstains = abstains;
  apply_care();
}

bool Party::awaits_sec_recap() const {
  return state_.sec && !is_unfinished(GameKind::Sec) && !state_.sec->recap_seen;
}

void Party::note_sec_recap() {
  if (awaits_sec_recap()) state_.sec->recap_seen = true;
}

Ruling<Sec> Party::submit(int seat, Revision seen, const sec::Action& action, Seconds now) {
  if (!state_.sec) return {sec::Refusal::NoGame};
  refresh(now);
  const bool is_first = !sec_view()->last && sec_view()->history.empty();
  Ruling<Sec> ruling = action.kind == sec::Action::Kind::Join ? join(seat, seen, action)
                                                              : state_.sec->submit(seat, seen, action);
  if (!ruling.ok()) return ruling;
  if (action.is_table_action()) {
    note_table_event(ruling.events.front());
    note_play(GameKind::Sec, now);
  } else {
    note_sec_move(ruling.events, is_first, now);
  }
  return ruling;
}

sec::Outcome Party::act(const sec::Action& action, Seconds now) {
  if (!state_.sec) return {sec::Refusal::NoGame};
  Ruling<Sec> ruling = submit(sec_view()->player, state_.sec->revision, action, now);
  if (ruling.refusal) return {std::get<sec::Refusal>(*ruling.refusal)};
  return {std::nullopt, std::move(ruling.events)};
}

void Party::note_sec_move(const std::vector<sec::Event>& events, bool was_first, Seconds now) {
  SecTable& table = *state_.sec;
  if (was_first && table.game.view.options.carte_blanche)
    state_.carte_blanche_unlocked = state_.sec_options.carte_blanche = false;

  Ledger& ledger = state_.evening.sec;
  if (!std::exchange(table.counted, true)) {
    add_to(ledger.games, 1);
    for (std::size_t seat = 0; seat < table.players.size(); ++seat) {
      if (!table.game.view.seats[seat].has_left)
        add_to(find_person(ledger, table.players[seat].id)->totals.games, 1);
    }
  }
  for (const sec::Event& event : events) {
    if (event.kind != sec::Event::Kind::Drank || event.seat == sec::kNobody) continue;
    Totals& drinker = find_person(ledger, table.players[event.seat].id)->totals;
    add_to(table.game.view.options.sober ? drinker.points : drinker.sips, event.amount);
  }
  note_play(GameKind::Sec, now);
}

}  // namespace cartes
