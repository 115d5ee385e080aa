#include "rami/marlene/dealer.h"

namespace cartes::rami::marlene {
namespace {

constexpr int kCertain = 256;

Card take_from(Scratch<Card>& pool, int place) {
  const Card card = std::exchange(pool[place], pool.back());
  pool.pop_back();
  return card;
}

}  // namespace

Dealer::Dealer(const Playout& round, const GuessModel& model) {
  const Knowledge& known = round.known();
  const Cards unseen = unseen_cards(known);
  unseen_.assign(unseen.begin(), unseen.end());
  for (int steps = 1; steps < known.players; ++steps) {
    const SeatTrack& rival = known.after(steps);
    const Odds odds = expected_copies(
        model, clues_about(rival, known, round.position().rules, round.position().lay_offs()), rival, known);
    const auto of_a_copy = [&](Card card) {
      return card.is_joker() ? odds[0] / static_cast<float>(known.unseen_jokers)
                             : odds[std::countr_zero(mask_of(card))] /
                                   static_cast<float>(known.unseen.copies_of(mask_of(card)));
    };
    float most = 1e-6F;
    for (const Card card : unseen_) most = std::max(most, of_a_copy(card));
    for (const Card card : unseen_)
      chances_[steps][card.index()] = static_cast<std::uint16_t>(1 + (kCertain - 1) * of_a_copy(card) / most);
  }
}

void Dealer::deal(Playout& round, Card withheld, Random& random) const {
  const Knowledge& known = round.known();
  Scratch<Card> pool = unseen_;
  take_from(pool, static_cast<int>(std::ranges::find(pool, withheld) - pool.begin()));
  const auto any_place = [&] { return random.below(static_cast<int>(pool.size())); };
  Hands hands;
  for (int steps = 1; steps < known.players; ++steps) {
    const SeatTrack& rival = known.after(steps);
    BitHand& hand = hands[(known.seat + steps) % known.players];
    hand.naturals = rival.taken;
    for (int lacking = rival.cards - rival.taken.size(); lacking > 0 && !pool.empty();) {
      const int place = any_place();
      if (random.below(kCertain) >= chances_[steps][pool[place].index()]) continue;
      hand.add(take_from(pool, place));
      --lacking;
    }
  }
  std::array<Card, kMaxPlayers> stock;
  std::size_t size = 0;
  while (static_cast<int>(size) < known.players - 1 && !pool.empty())
    stock[size++] = take_from(pool, any_place());
  round.deal(hands, std::span(stock).first(size));
}

}  // namespace cartes::rami::marlene
