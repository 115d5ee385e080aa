#include "rami/rules/meld.h"

#include <algorithm>

namespace cartes::rami {
namespace {

int size_of(const Cards& cards) { return static_cast<int>(cards.size()); }
Card first_natural(const Cards& cards) { return *std::ranges::find_if_not(cards, &Card::is_joker); }

bool is_one_rank(const Cards& cards) {
  const int rank = first_natural(cards).rank();
  return std::ranges::all_of(cards, [&](Card card) { return card.is_joker() || card.rank() == rank; });
}

// Returns why these cards make no meld in any order. Gaps in a run are not checked here.
std::optional<Refusal> check_composition(const Cards& cards) {
  if (size_of(cards) < kMinMeld) return Refusal::TooFewCards;
  if (2 * count_jokers(cards) > size_of(cards)) return Refusal::TooManyJokers;
  const bool set = is_one_rank(cards);
  const Suit suit = first_natural(cards).suit();
  std::optional<Card> twin;
  for (const Card card : cards) {
    if (card.is_joker()) continue;
    if (!set && card.suit() != suit) return Refusal::MixedSuits;
    if (count_of(cards, card) > 1) twin = card;
  }
  if (set && size_of(cards) > kMaxSet) return Refusal::SetTooLarge;
  if (set && twin) return Refusal::TwinSuits;
  if (twin) return twin->rank() == kAce ? Refusal::TwoAces : Refusal::DuplicateRank;
  if (size_of(cards) > kRankCount) return Refusal::RunTooLong;
  return std::nullopt;
}

// Lays `loose` around `fixed` (which starts at `fixed_low`) as a run from `low`. Places past the high ace
// wrap round to the 2, so that a caller can tell AceWraps from Gap.
std::optional<Cards> run_from(int low, Suit suit, const Cards& loose, const Cards& fixed, int fixed_low) {
  Cards run;
  int jokers = count_jokers(loose);
  for (int place = low; place < low + size_of(loose) + size_of(fixed); ++place) {
    const Card card((place + kRankCount - 1) % kRankCount + 1, suit);
    if (place >= fixed_low && place < fixed_low + size_of(fixed)) {
      run.push_back(fixed[place - fixed_low]);
    } else if (count_of(loose, card) > 0) {
      run.push_back(card);
    } else {
      if (--jokers < 0) return std::nullopt;
      run.push_back(Card::joker());
    }
  }
  return run;
}

PossibleMelds runs_between(int first_low, int last_low, Suit suit, const Cards& loose,
                           const Cards& fixed = {}) {
  PossibleMelds found{.refusal = Refusal::Gap};
  for (int low = first_low; low <= last_low; ++low) {
    const auto run = run_from(low, suit, loose, fixed, last_low);
    if (!run) continue;
    found.refusal = Refusal::AceWraps;
    if (low >= kAce && low + size_of(*run) - 1 <= kHighAce) found.melds.push_back(*run);
  }
  if (!found.melds.empty()) found.refusal.reset();
  return found;
}

std::optional<Refusal> check_as_written(const Cards& cards) {
  if (const auto refusal = check_composition(cards)) return refusal;
  const MeldShape shape = shape_of(cards);
  if (shape.kind == MeldKind::Set) return std::nullopt;
  const bool in_bounds = shape.low >= kAce && shape.high <= kHighAce;
  bool in_order = true;
  for (int index = 0; index < size_of(cards); ++index) {
    const int rank = (shape.low + index + kRankCount - 1) % kRankCount + 1;
    in_order = in_order && (cards[index].is_joker() || cards[index].rank() == rank);
  }
  if (!in_order) return possible_melds(cards).refusal.value_or(Refusal::OutOfOrder);
  if (!in_bounds) return Refusal::AceWraps;
  return std::nullopt;
}

}  // namespace

MeldShape shape_of(const Cards& meld) {
  const Card natural = first_natural(meld);
  if (is_one_rank(meld)) return {MeldKind::Set, natural.suit(), natural.rank(), natural.rank()};
  // An ace could be at either end, so another natural anchors the run.
  int index = 0;
  while (meld[index].is_joker() || meld[index].rank() == kAce) ++index;
  const int low = meld[index].rank() - index;
  return {MeldKind::Run, natural.suit(), low, low + size_of(meld) - 1};
}

std::optional<Refusal> check_meld(const Cards& cards, const Rules& rules) {
  const std::optional<Refusal> refusal = check_as_written(cards);
  const bool jokers_decide = !refusal || refusal == Refusal::TooManyJokers;
  return jokers_decide && rules.meld_jokers == MeldJokers::One && count_jokers(cards) > 1
             ? Refusal::OneJokerOnly
             : refusal;
}

int worth(const Cards& meld) {
  const MeldShape shape = shape_of(meld);
  return worth(shape.kind, shape.low, size_of(meld));
}

bool is_pure_run(const Cards& meld) { return count_jokers(meld) == 0 && !is_one_rank(meld); }

std::optional<Refusal> check_extension(const Cards& meld, const Cards& extended) {
  const auto added = without(extended, meld);
  if (!added) return Refusal::MeldAltered;
  if (added->empty()) return Refusal::NothingAdded;
  if (const auto refusal = check_meld(extended)) return refusal;
  const MeldShape before = shape_of(meld);
  if (before.kind == MeldKind::Set) return std::nullopt;
  const MeldShape after = shape_of(extended);
  const bool stays = after.low <= before.low && after.high >= before.high &&
                     std::equal(meld.begin(), meld.end(), extended.begin() + (before.low - after.low));
  if (!stays) return Refusal::MeldAltered;
  return std::nullopt;
}

Cards stands_for(const Cards& meld, int index) {
  if (!meld[index].is_joker()) return {};
  const MeldShape shape = shape_of(meld);
  if (shape.kind == MeldKind::Run) return {card_at(shape.low + index, shape.suit)};
  Cards missing;
  for (const Suit suit : kSuits) {
    if (count_of(meld, Card(shape.low, suit)) == 0) missing.push_back(Card(shape.low, suit));
  }
  return missing;
}

std::optional<int> joker_recovered_by(const Cards& meld, Card card) {
  for (int index = 0; index < size_of(meld); ++index) {
    if (count_of(stands_for(meld, index), card) > 0) return index;
  }
  return std::nullopt;
}

PossibleMelds possible_melds(const Cards& cards) {
  if (const auto refusal = check_composition(cards)) return {.refusal = refusal};
  if (is_one_rank(cards)) return {.melds = {sorted_by_suit(cards)}};
  return runs_between(kAce, kKing, first_natural(cards).suit(), cards);
}

PossibleMelds possible_extensions(const Cards& meld, const Cards& added) {
  if (added.empty()) return {.refusal = Refusal::NothingAdded};
  const MeldShape shape = shape_of(meld);
  const bool set = shape.kind == MeldKind::Set;
  for (const Card card : added) {
    if (card.is_joker()) continue;
    if (set && card.rank() != shape.low) return {.refusal = Refusal::WrongRank};
    if (!set && card.suit() != shape.suit) return {.refusal = Refusal::WrongSuit};
    if (!set && joker_recovered_by(meld, card)) return {.refusal = Refusal::PlaceHeldByJoker};
  }
  const Cards all = joined(meld, added);
  if (const auto refusal = check_composition(all)) return {.refusal = refusal};
  if (set) return {.melds = {joined(meld, sorted_by_suit(added))}};
  return runs_between(shape.low - size_of(added), shape.low, shape.suit, added, meld);
}

}  // namespace cartes::rami
