#include "party/party.h"

namespace cartes {

Ledger& Party::ledger_of(GameKind kind) {
  return kind == GameKind::Sec ? state_.evening.sec : state_.evening.rami;
}

const Ledger& Party::ledger_of(GameKind kind) const {
  return kind == GameKind::Sec ? state_.evening.sec : state_.evening.rami;
}

std::vector<Player> Party::players(GameKind kind) const {
  if (kind == GameKind::Sec && state_.sec) return state_.sec->players;
  if (kind == GameKind::Rami && state_.rami) return state_.rami->players;
  return {};
}

bool Party::is_unfinished(GameKind kind) const {
  if (kind == GameKind::Sec) return is_in_play(kind);
  const RamiTable* match = find_rami(RamiGame::Match);
  return match != nullptr && cartes::is_unfinished(*match);
}

bool Party::is_in_play(GameKind kind) const {
  if (kind == GameKind::Sec) return state_.sec && state_.sec->game.view.phase != sec::Phase::Over;
  return state_.rami && state_.rami->game.phase != rami::Phase::Over;
}

std::optional<GameKind> Party::resumable() const {
  const auto can_resume = [&](GameKind kind) {
    return is_unfinished(kind) || (kind == GameKind::Rami && unfinished_daily());
  };
  if (state_.last_played && can_resume(*state_.last_played)) return state_.last_played;
  for (const GameFacts& game : kGames) {
    if (can_resume(game.kind)) return game.kind;
  }
  return std::nullopt;
}

void Party::abandon(GameKind kind) {
  if (kind == GameKind::Sec) {
    state_.sec.reset();
  } else {
    state_.rami.reset();
    state_.rami_aside.reset();
  }
  if (state_.last_played == kind) state_.last_played.reset();
}

bool Party::refresh(Seconds now) {
  if (!has_ended(state_.evening, now)) return false;
  const Evening before = state_.evening;
  new_evening();
  return state_.evening != before;
}

void Party::new_evening() {
  for (const GameFacts& game : kGames) reset(ledger_of(game.kind), ids_of(players(game.kind)));
  state_.evening.latest_move = state_.evening.last_move;
  if (state_.sec) {
    state_.sec->counted = false;
    refresh_allowances();
  }
}

void Party::note_play(GameKind kind, Seconds now) {
  state_.last_played = kind;
  note_move(state_.evening, now);
}

int Party::games_tonight(GameKind kind) const { return ledger_of(kind).games; }

std::vector<Standing> Party::standings(GameKind kind) const {
  const bool sober = (state_.sec ? sec_view()->options : state_.sec_options).sober;
  const Measure measure = kind == GameKind::Rami ? Measure::RamiWins
                          : sober                ? Measure::Points
                                                 : Measure::Sips;
  return cartes::standings(ledger_of(kind), measure, ids_of(players(kind)));
}

}  // namespace cartes
