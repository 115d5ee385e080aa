#include "rami/marlene/guess.h"

namespace cartes::rami::marlene {
namespace {

constexpr int kEarlyTurns = 6;

CardMask same_rank(CardMask cards) {
  return rotate_suits(cards, 1) | rotate_suits(cards, 2) | rotate_suits(cards, 3);
}

CardMask in_suit(CardMask cards, int distance) {
  const CardMask places = with_low_aces(cards);
  return with_high_aces(places << kSuitCount * distance | places >> kSuitCount * distance);
}

}  // namespace

Clues clues_about(const SeatTrack& rival, const Knowledge& known, const Rules& rules, CardMask lay_offs) {
  const CardMask latest = rival.latest_discards[0] | rival.latest_discards[1] | rival.latest_discards[2];
  const CardMask taken = rival.taken.once;
  const int stage = rival.opened ? 2 : rules.has_opening() ? 1 : 0;
  return {2 * stage + (known.turn >= kEarlyTurns * known.players ? 1 : 0),
          {rival.discarded, same_rank(rival.discarded), in_suit(rival.discarded, 1),
           in_suit(rival.discarded, 2), latest, same_rank(latest), in_suit(latest, 1), rival.declined,
           same_rank(rival.declined), in_suit(rival.declined, 1), same_rank(taken),
           in_suit(taken, 1) | in_suit(taken, 2), lay_offs, kAllCards & ~completions(known.unseen.twice)}};
}

Odds expected_copies(const GuessModel& model, const Clues& clues, const SeatTrack& rival,
                     const Knowledge& known) {
  const Factors& factors = model[clues.situation];
  Odds odds{};
  for (int slot = kSuitCount; slot < kSlots; ++slot) {
    const auto copies = static_cast<int>((known.unseen.once >> slot & 1) + (known.unseen.twice >> slot & 1));
    odds[slot] = static_cast<float>(copies) * factors[kClueCount + slot / kSuitCount];
  }
  odds[0] = static_cast<float>(std::max(known.unseen_jokers, 0)) * factors[kClueCount];
  for (int clue = 0; clue < kClueCount; ++clue) {
    for (CardMask cards = clues.cards[clue] & known.unseen.once; cards != 0; cards &= cards - 1)
      odds[std::countr_zero(cards)] *= factors[clue];
  }
  std::array<float, kSuitCount> sums{};
  for (int slot = 0; slot < kSlots; ++slot) sums[slot % kSuitCount] += odds[slot];
  const float sum = sums[0] + sums[1] + sums[2] + sums[3];
  const float scale = sum > 0 ? static_cast<float>(std::max(0, rival.cards - rival.taken.size())) / sum : 0;
  for (float& each : odds) each *= scale;
  return odds;
}

}  // namespace cartes::rami::marlene
