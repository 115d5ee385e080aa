#include "rami/marlene/inputs.h"

namespace cartes::rami::marlene {
namespace {

constexpr CardMask kHighCards = ranks_from(10);
constexpr CardMask kMiddleCards = ranks_from(6) & ~kHighCards;
constexpr int kFirstDiscardInput = kSettingInputs + kGroupingInputs;

}  // namespace

// Inputs are written in order, and those left over are 0. Training depends on that order.
template <int Size>
struct InputWriter::Part {
  std::array<float, Size> values{};
  int size = 0;

  [[gnu::always_inline]] void add(float value) { values[size++] = value; }
  [[gnu::always_inline]] void add(const Features& features, int first, int end) {
    std::copy(features.begin() + first, features.begin() + end, values.begin() + size);
    size += end - first;
  }
  void write_to(std::int16_t* inputs) const { quantise(values.data(), Size, inputs); }
};

InputWriter::InputWriter(const Knowledge& known, const BitPosition& position, const Stakes& stakes,
                         const GuessModel& model)
    : FeatureExtractor(known, position),
      next_holds_(expected_copies(model, clues_about(next_, known, position.rules, position.lay_offs()),
                                  next_, known)) {
  // A card that the next player is far more likely to hold than most is a poor out.
  const float usual = share(next_.cards, std::max(1, known.unseen_count()));
  for (int slot = kSuitCount; slot < kSlots; ++slot) {
    const auto copies = static_cast<float>(1 + static_cast<int>(known.unseen.twice >> slot & 1));
    likely_held_ |= static_cast<CardMask>(next_holds_[slot] > 1.25F * usual * copies) << slot;
  }
  for (CardMask cards = next_.taken.once; cards != 0; cards &= cards - 1)
    next_holds_[std::countr_zero(cards)] += 1;
  std::copy_n(next_holds_.end() - kSuitCount, kSuitCount, next_holds_.begin());
  Part<kSettingInputs> part;
  write_rules(part, stakes);
  write_rivals(part);
  part.write_to(inputs_.data());
}

void InputWriter::write_rules(Part<kSettingInputs>& part, const Stakes& stakes) const {
  const Rules& rules = position_.rules;
  part.add(1);
  part.add(features_, kOpeningRule, kMatchRule);
  part.add(flag(rules.pure));
  part.add(flag(rules.set_swap == SetSwap::Four));
  part.add(share(rules.joker_points - kJokerPoints, kJokerPoints));
  part.add(share(kJokerCount - rules.jokers, 4));
  part.add(flag(rules.cards > kHandSize));
  part.add(share(std::clamp(rules.opening - 71, 0, 60), 30));
  part.add(flag(rules.raise));
  part.add(flag(rules.layoff == LayOff::NextTurn));
  part.add(flag(rules.swapped == OwedJoker::NewMeld));
  part.add(flag(rules.take_last == LastCardTake::Barred));
  part.add(share(rules.bonus, 30));
  part.add(flag(stakes.is_for_round));
  part.add(2 * stakes.chance);
  part.add(stakes.closeness);
  part.add(flag(position_.opened));
  part.add(share(std::max(0, known_.turn + 6 * known_.players - kTurnLimit), 6 * known_.players));
}

void InputWriter::write_rivals(Part<kSettingInputs>& part) const {
  const int players = known_.players;
  const int turns = known_.turn / players;
  part.add(features_, kThreePlayers, kTableOuts);
  part.add(share(std::max(0, players - 4), 2));
  part.add(share(std::max(0, 4 - turns), 4));
  part.add(share(std::max(0, 9 - turns), 9));
  part.add(share(known_.unseen_count(), 90));
  part.add(share(known_.unseen.copies_of(kHighCards) * 5, std::max(1, known_.unseen_count())) - 2);
  part.add(flag(next_.cards == 3));
  part.add(flag(next_.cards <= 6));
  part.add(share(std::min(next_.takes, 6), 3));
  part.add(next_.opened ? share(std::max(0, 4 - (known_.turn - next_.opened_at) / players), 4) : 0);
  const auto [last, second, third] = next_.latest_discards;
  part.add(share(points_of(last), 10));
  part.add(share(points_of(second) + points_of(third), 20));
  part.add(flag((partners(last) & (second | third)) != 0));
  part.add(flag((position_.lay_offs() & (last | second)) != 0));
  part.add(share(next_.taken.points(), 30));
  int fewest = kHandSize;
  int cards = 0;
  int takes = 0;
  for (int steps = 2; steps < players; ++steps) {
    const SeatTrack& other = known_.after(steps);
    fewest = std::min(fewest, other.cards);
    cards += other.cards;
    takes += other.opened ? 0 : other.takes;
  }
  part.add(share(kHandSize - fewest, kHandSize));
  part.add(share(cards, kHandSize * std::max(1, players - 2)));
  part.add(share(std::min(takes, 8), 4));
  part.add(flag(known_.after(players - 1).opened));
  part.add(share(static_cast<int>(position_.table.size()), 8));
  part.add(flag(known_.just_taken != 0));
}

void InputWriter::write_grouping(const Grouping& grouping) {
  extract_shared(grouping);
  int worth = 0;
  int held_melds = 0;
  int pure_runs = 0;
  int cards = loose_.size() + grouping.spare_jokers - grouping.spare_jokers_laid;
  int jokers_to_win = 0;
  int jokers_laid = grouping.spare_jokers_laid;
  int worth_laid = 0;
  for (std::size_t index = 0; index < grouping.melds.size(); ++index) {
    const Placement& meld = *grouping.melds[index];
    if ((grouping.laid >> index & 1) != 0) {
      jokers_laid += meld.jokers;
      worth_laid += meld.is_new() && !position_.opened ? meld.result.worth() : 0;
      continue;
    }
    cards += count(meld.cards) + meld.jokers;
    jokers_to_win += std::max(0, -meld.jokers);
    if (!meld.is_new()) continue;
    ++held_melds;
    worth += meld.result.worth();
    pure_runs += !meld.result.is_set() && meld.jokers_to_open == 0 ? 1 : 0;
  }
  Part<kGroupingInputs> part;
  part.add(features_, kOpeningShortfall, kThreePlayers);
  part.add(features_, kTableOuts, kFirstDiscardFeature);
  part.add(share(cards, kHandSize));
  part.add(share(std::max(0, 5 - cards), 3));
  part.add(share(held_points_, 60));
  part.add(share(worth, 60));
  part.add(share(held_melds, 3));
  part.add(share(pure_runs, 2));
  part.add(share(jokers_to_win, 1));
  part.add(share(jokers_laid, 2));
  part.add(position_.rules.raise ? share(worth_laid, 80) : 0);
  part.add(flag(shortfall_ > 0 && shortfall_ <= 10));
  part.add(flag(shortfall_ > 30));
  part.add(outs(held_ends_));
  part.add(flag(!grouping.has_discard));
  // The last input before the ranks is that of write_going_out.
  part.add(0);
  for (int place = 2; place <= kHighAce; ++place) part.add(share(loose_.copies_of(rank_mask(place)), 2));
  part.write_to(&inputs_[kSettingInputs]);
}

void InputWriter::write_going_out() {
  std::fill(inputs_.begin() + kSettingInputs, inputs_.end(), 0);
  inputs_[kFirstDiscardInput - kRankCount - 1] = kInputSteps;
}

void InputWriter::write_loose(Part<kDiscardInputs>& part, CardMultiset loose) const {
  const CardMask runs = run_completions(loose.once);
  const CardMask melding = completions(loose.once);
  const CardMask live = paired_through(loose.once, known_.unseen.once);
  const CardMask idle = loose.once & ~live;
  const CardMask places = with_low_aces(loose.once);
  const CardMask open_ends = run_ends_ & known_.unseen.once;
  part.add(2 * outs(runs));
  part.add(2 * outs(melding & kHighCards));
  part.add(2 * outs(melding & kMiddleCards));
  part.add(2 * outs((melding | ends_) & likely_held_));
  part.add(share(count(idle), 3));
  part.add(share(points_of(idle), 20));
  // The next discards will take these away.
  part.add(share(points_of(highest(idle)), 10));
  part.add(share(points_of(highest(loose.once)), 10));
  part.add(outs(partners(idle) & ~melding) / 2);
  part.add(outs(with_high_aces(places << 4 | places >> 4) & ~melding));
  part.add(share(
      count(loose.once & with_high_aces(with_low_aces(open_ends) << 4 | with_low_aces(open_ends) >> 4)), 2));
  part.add(share(count(live & partners(held_)), 3));
  part.add(share(count(loose.once & (table_ends_ | table_swaps_)), 1));
}

void InputWriter::write_danger(Part<kDiscardInputs>& part, CardMask discard) const {
  const int slot = std::countr_zero(discard);
  const int rank = slot & ~(kSuitCount - 1);
  const auto in_rank = [&](int steps) { return next_holds_[rank + (slot + steps) % kSuitCount]; };
  const auto in_run = [&](int steps) {
    // Above an ace come the 2 and the 3.
    const int other = slot + kSuitCount * steps - (slot >= kAceShift && steps > 0 ? kAceShift : 0);
    return other >= 0 && other < kSlots ? next_holds_[other] : 0;
  };
  const float set = in_rank(1) * (in_rank(2) + in_rank(3)) + in_rank(2) * in_rank(3);
  const float run = in_run(-1) * (in_run(-2) + in_run(1)) + in_run(1) * in_run(2);
  const float points = share(points_of(discard), 10);
  part.add(2 * set);
  part.add(2 * run);
  part.add((in_rank(1) + in_rank(2) + in_rank(3)) / 2);
  part.add((in_run(-1) + in_run(1) + (in_run(-2) + in_run(2)) / 2) / 2);
  part.add(2 * (set + run) * points);
  part.add(flag((discard & (next_.discarded | next_.declined)) != 0));
  part.add(points);
  part.values[part.size + slot / kSuitCount - 1] = 1;
}

void InputWriter::write_discard(CardMask discard) {
  CardMultiset loose = loose_;
  loose.remove(discard);
  Part<kDiscardInputs> part;
  part.add(after_discarding(discard), kFirstDiscardFeature, kFeatureCount);
  write_loose(part, loose);
  if (discard != 0) write_danger(part, discard);
  part.write_to(&inputs_[kFirstDiscardInput]);
}

}  // namespace cartes::rami::marlene
