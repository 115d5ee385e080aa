#include "referee/computers.h"

#include <algorithm>

namespace cartes {

std::optional<rami::Action> Computers::pass_time(const rami::Game& game, rami::Level level,
                                                 std::uint64_t seed, int elapsed_ms) {
  pause_ms -= std::clamp(elapsed_ms, 0, pause_ms);
  // Only an edited save holds a plan that the rules refuse.
  if (!plan.empty() && check(game, plan.front())) plan.clear();
  if (!plan.empty()) return pause_ms == 0 ? std::optional(plan.front()) : std::nullopt;

  std::optional<rami::BotSearch>& search = thinking.search;
  if (!search) search.emplace(view_of(game, game.player), level, seed);
  if (search->think()) {
    plan = search->moves();
    search.reset();
  }
  return std::nullopt;
}

void Computers::note_move(const rami::Action& move, bool is_computer_next) {
  const bool was_planned = is_computer_next && !plan.empty() && plan.front() == move;
  plan.erase(plan.begin(), was_planned ? plan.begin() + 1 : plan.end());
  thinking.search.reset();
  is_hurried = is_hurried && is_computer_next;
  pause_ms = is_hurried ? kHurriedPauseMs : kPauseMs;
}

void Computers::set_hurried(bool hurried) {
  is_hurried = hurried;
  pause_ms = hurried ? 0 : kPauseMs;
}

}  // namespace cartes
