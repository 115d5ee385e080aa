#include "party/party.h"

namespace cartes {

bool Party::set_sec_options(const sec::Options& options) {
  if (!is_valid(options) || (options.carte_blanche && !state_.carte_blanche_unlocked)) return false;
  state_.sec_options = options;
  return true;
}

void Party::unlock_carte_blanche() {
  state_.carte_blanche_unlocked = state_.sec_options.carte_blanche = true;
}

bool Party::replay_loses_carte_blanche() const {
  return state_.sec && sec_view()->options.carte_blanche && !state_.sec_options.carte_blanche;
}

sec::Outcome Party::start_sec(std::uint64_t seed, Seconds now) {
  return deal_sec(state_.sec_roster, {}, seed, now);
}

sec::Outcome Party::start_quick_sec(std::uint64_t seed, Seconds now) {
  constexpr int kQuickPlayers = 4;
  return start_sec_with(Roster(kQuickPlayers), {}, seed, now);
}

sec::Outcome Party::start_sec_with(Roster guests, const Cards& first_cards, std::uint64_t seed, Seconds now) {
  if (count_people(guests) != std::ssize(guests)) return {sec::Refusal::BadPlayerCount};
  Party trial = *this;
  trial.welcome(guests);
  sec::Outcome outcome = trial.deal_sec(guests, first_cards, seed, now);
  if (outcome.ok()) *this = trial;
  return outcome;
}

sec::Outcome Party::replay_sec(std::uint64_t seed, Seconds now) {
  if (!state_.sec) return {sec::Refusal::NoGame};
  refresh(now);
  const sec::View& last = *sec_view();
  sec::Setup setup{.options = last.options, .dealer = seat_after(last, last.dealer), .seed = seed};
  setup.options.carte_blanche = state_.sec_options.carte_blanche;
  return deal_sec(state_.sec->players, std::move(setup), now);
}

sec::Outcome Party::deal_sec(Roster& roster, const Cards& first_cards, std::uint64_t seed, Seconds now) {
  refresh(now);
  return deal_sec(seat_players(GameKind::Sec, roster),
                  {state_.sec_options, {}, dealer_of(roster), seed, first_cards}, now);
}

sec::Outcome Party::deal_sec(std::vector<Player> players, sec::Setup setup, Seconds now) {
  SecTable table{std::move(players)};
  setup.allowances.resize(table.players.size());
  sec::Outcome outcome = sec::start(table.game, setup);
  if (!outcome.ok()) return outcome;
  state_.sec = std::move(table);
  refresh_allowances();
  if (setup.options.carte_blanche) state_.carte_blanche_unlocked = state_.sec_options.carte_blanche = false;
  note_play(GameKind::Sec, now);
  return outcome;
}

void Party::refresh_allowances() {
  sec::View& view = state_.sec->game.view;
  for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
    view.seats[seat].allowance = allowance(state_.evening.sec, state_.sec->players[seat], view.options);
  }
}

sec::Outcome Party::act(const sec::Action& action, Seconds now) {
  if (!state_.sec) return {sec::Refusal::NoGame};
  refresh(now);
  SecTable& table = *state_.sec;
  sec::Outcome outcome = sec::apply(table.game, action);
  if (!outcome.ok()) return outcome;

  Ledger& ledger = state_.evening.sec;
  if (!std::exchange(table.counted, true)) {
    add_to(ledger.games, 1);
    for (const Player& player : table.players) add_to(find_person(ledger, player.id)->totals.games, 1);
  }
  for (const sec::Event& event : outcome.events) {
    if (event.kind != sec::Event::Kind::Drank || event.seat == sec::kNobody) continue;
    Totals& drinker = find_person(ledger, table.players[event.seat].id)->totals;
    add_to(table.game.view.options.sober ? drinker.points : drinker.sips, event.amount);
  }
  note_play(GameKind::Sec, now);
  return outcome;
}

}  // namespace cartes
