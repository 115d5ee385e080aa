#include "rami/review/played_turn.h"

#include "rami/bots/shortlist.h"

namespace cartes::rami {

std::optional<Candidate> rate_played_turn(const Position& start, const Actions& moves,
                                          marlene::Judge& judge) {
  Position end = start;
  for (const Action& move : moves) {
    if (check_play(end, move)) return std::nullopt;
    play(end, move);
  }
  if (end.hand.empty() || moves.back().kind != ActionKind::Discard) return std::nullopt;
  const BitPosition before = to_bits(start);
  BitPosition after = to_bits(end);
  Line line{.discard = mask_of(moves.back().cards.front())};
  std::uint64_t touched = 0;
  for (std::size_t meld = 0; meld < after.table.size(); ++meld) {
    const bool is_new = meld >= before.table.size();
    const BitMeld base = is_new ? BitMeld() : before.table[meld];
    const BitMeld& result = after.table[meld];
    if (result.size == base.size && result.naturals == base.naturals) continue;
    touched |= std::uint64_t{1} << meld;
    line.laid.push_back({.result = result,
                         .cards = result.naturals & ~base.naturals,
                         .meld = static_cast<std::int8_t>(is_new ? Placement::kNew : static_cast<int>(meld)),
                         .jokers = static_cast<std::int8_t>(result.jokers - base.jokers),
                         .jokers_to_open = static_cast<std::int8_t>(is_new ? 0 : Placement::kCannotOpen)});
  }
  after.only_new_melds = before.only_new_melds;
  Placements placements = placements_of(after);
  std::erase_if(placements,
                [&](const Placement& held) { return !held.is_new() && (touched >> held.meld & 1) != 0; });
  std::optional<Candidate> best;
  for (const Grouping& rest : shortlist(after, placements, {.size = kMostGroupings, .has_discard = false})) {
    Candidate turn{.line = line, .loose = rest.loose, .spare_jokers = rest.spare_jokers};
    turn.loose.add(line.discard);
    for (const Placement* held : rest.melds) turn.held.push_back(*held);
    turn.value = judge.value_of(turn);
    if (!best || turn.value > best->value) best = std::move(turn);
  }
  return best;
}

}  // namespace cartes::rami
