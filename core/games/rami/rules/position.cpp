#include "rami/rules/position.h"

#include <algorithm>

#include "rami/rules/hand.h"
#include "rami/rules/meld.h"

namespace cartes::rami {
namespace {

std::optional<Refusal> check_laying(const Position& position, const Cards& laid) {
  const auto rest = without(position.hand, laid);
  if (!rest) return Refusal::NotInHand;
  if (rest->empty()) return Refusal::LastCard;
  return std::nullopt;
}

std::optional<Refusal> check_one_held(const Position& position, const Cards& cards) {
  if (cards.size() != 1) return Refusal::OneCardOnly;
  if (count_of(position.hand, cards[0]) == 0) return Refusal::NotInHand;
  return std::nullopt;
}

std::optional<Refusal> check_on_table(const Position& position, const Action& action) {
  if (action.meld < 0 || action.meld >= std::ssize(position.table)) return Refusal::NoSuchMeld;
  if (!position.opened) return Refusal::NotOpened;
  if (is_table_closed(position)) return Refusal::JustOpened;
  const Cards& meld = position.table[action.meld];
  if (action.kind == ActionKind::Extend) {
    if (const auto refusal = check_extension(meld, action.cards)) return refusal;
    if (const auto refusal = check_meld(action.cards, position.rules)) return refusal;
    const Cards added = *without(action.cards, meld);
    if (position.rules.swapped == OwedJoker::NewMeld && position.jokers_owed > 0 && count_jokers(added) > 0)
      return Refusal::JokerNeedsNewMeld;
    return check_laying(position, added);
  }
  if (count_jokers(meld) == 0) return Refusal::NoJokerInMeld;
  if (const auto refusal = check_one_held(position, action.cards)) return refusal;
  if (!joker_recovered_by(meld, action.cards[0])) return Refusal::NotTheJokersCard;
  if (position.rules.set_swap == SetSwap::Four && meld.size() < kMaxSet &&
      shape_of(meld).kind == MeldKind::Set)
    return Refusal::SetNotFull;
  return std::nullopt;
}

void lay_meld(Position& position, const Cards& meld) {
  position.table.push_back(meld);
  if (position.opened) {
    if (position.has_just_opened && position.rules.raise) position.highest_opening += worth(meld);
    return;
  }
  ++position.opening_melds;
  const Opening opening = opening_of(position);
  if (!opening.satisfies(rules_now(position))) return;
  position.opened = true;
  position.opening_melds = 0;
  position.has_just_opened = minds_opening_turn(position.rules);
  if (position.rules.raise) position.highest_opening = opening.worth;
}

}  // namespace

Rules rules_now(const Position& position) {
  Rules rules = position.rules;
  if (position.highest_opening > 0) rules.opening = std::max(rules.opening, position.highest_opening + 1);
  return rules;
}

void Opening::add(const Cards& meld) {
  worth += rami::worth(meld);
  has_pure_run = has_pure_run || is_pure_run(meld);
}

Opening opening_of(const Position& position) {
  Opening opening;
  for (auto meld = position.table.end() - position.opening_melds; meld != position.table.end(); ++meld)
    opening.add(*meld);
  return opening;
}

std::optional<Refusal> check_obligations(const Position& position) {
  if (position.opening_melds > 0) return Refusal::OpeningUnfinished;
  if (position.taken) return Refusal::TakenCardOwed;
  if (position.jokers_owed > 0) return Refusal::JokerOwed;
  return std::nullopt;
}

void pick_up_discard(Position& position, Card card) {
  position.hand.push_back(card);
  if (position.rules.take == TakenCard::Free) return;
  if (card.is_joker()) {
    ++position.jokers_owed;
  } else {
    position.taken = card;
  }
}

std::optional<Refusal> check_play(const Position& position, const Action& action) {
  const Cards& hand = position.hand;
  switch (action.kind) {
    case ActionKind::Meld:
      if (const auto refusal = check_meld(action.cards, position.rules)) return refusal;
      return check_laying(position, action.cards);
    case ActionKind::Extend:
    case ActionKind::Swap: return check_on_table(position, action);
    case ActionKind::Discard:
      if (const auto refusal = check_one_held(position, action.cards)) return refusal;
      if (const auto refusal = check_obligations(position)) return refusal;
      if (action.cards[0].is_joker() && hand.size() > 1) return Refusal::JokerDiscard;
      return std::nullopt;
    case ActionKind::Pass:
      if (const auto refusal = check_obligations(position)) return refusal;
      if (hand.size() < 2 || count_jokers(hand) < std::ssize(hand)) return Refusal::CannotPass;
      return std::nullopt;
    default: return Refusal::AlreadyDrawn;
  }
}

Cards play(Position& position, const Action& action) {
  if (action.kind == ActionKind::Pass) return {};
  Cards laid = action.cards;
  if (action.kind == ActionKind::Meld) {
    lay_meld(position, action.cards);
  } else if (action.kind == ActionKind::Extend) {
    laid = *without(action.cards, position.table[action.meld]);
    position.table[action.meld] = action.cards;
  } else if (action.kind == ActionKind::Swap) {
    Cards& meld = position.table[action.meld];
    meld[*joker_recovered_by(meld, laid[0])] = laid[0];
    position.hand.push_back(Card::joker());
    ++position.jokers_owed;
  }
  position.hand = *without(std::move(position.hand), laid);
  position.jokers_owed = std::max(0, position.jokers_owed - count_jokers(laid));
  if (position.taken && count_of(laid, *position.taken) > 0) position.taken.reset();
  return laid;
}

}  // namespace cartes::rami
