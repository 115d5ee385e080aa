#include "rami/assist/choices.h"

#include "cards/lists.h"
#include "rami/rules/meld.h"
#include "rami/solver/solver.h"

namespace cartes::rami {
namespace {

std::optional<Refusal> check_moment(const View& view) {
  if (view.phase == Phase::Play && view.seat == view.player) return std::nullopt;
  return check(view, {ActionKind::Meld});
}

Choices legal_among(const View& view, ActionKind kind, const PossibleMelds& found, int meld) {
  if (const auto refusal = check_moment(view)) return {.refusal = refusal};
  // Every possible meld takes the same cards from the hand, so either all are legal or none is.
  Choices choices{.refusal = found.refusal};
  if (view.rules.meld_jokers == MeldJokers::One && found.refusal == Refusal::TooManyJokers)
    choices.refusal = Refusal::OneJokerOnly;
  for (const Cards& cards : found.melds) {
    const Action action{kind, cards, meld};
    choices.refusal = check(view, action);
    if (!choices.refusal) choices.actions.push_back(action);
  }
  return choices;
}

// Whether the cards do fit, and are refused only because of a house rule, or because the player has
// not opened or must keep a card.
bool is_refused_despite_fit(std::optional<Refusal> refusal) {
  return refusal == Refusal::NotOpened || refusal == Refusal::LastCard || refusal == Refusal::OneJokerOnly ||
         refusal == Refusal::SetNotFull || refusal == Refusal::JokerNeedsNewMeld ||
         refusal == Refusal::JustOpened;
}

void add(Choices& choices, const Choices& more) {
  for (const Action& action : more.actions) choices.actions.push_back(action);
  if (!is_refused_despite_fit(choices.refusal) && is_refused_despite_fit(more.refusal))
    choices.refusal = more.refusal;
  if (!choices.actions.empty()) choices.refusal.reset();
}

}  // namespace

Choices ways_to_meld(const View& view, const Cards& cards) {
  return legal_among(view, ActionKind::Meld, possible_melds(cards), 0);
}

Choices ways_to_extend(const View& view, int meld, const Cards& cards) {
  if (!has_index(view.table, meld)) return {.refusal = Refusal::NoSuchMeld};
  return legal_among(view, ActionKind::Extend, possible_extensions(view.table[meld], cards), meld);
}

Choices ways_to_swap(const View& view, int meld, const Cards& cards) {
  if (!has_index(view.table, meld)) return {.refusal = Refusal::NoSuchMeld};
  PossibleMelds found;
  if (count_jokers(view.table[meld]) == 0) {
    found.refusal = Refusal::NoJokerInMeld;
  } else if (cards.size() != 1) {
    found.refusal = Refusal::OneCardOnly;
  } else if (!joker_recovered_by(view.table[meld], cards[0])) {
    found.refusal = Refusal::NotTheJokersCard;
  } else {
    found.melds.push_back(cards);
  }
  return legal_among(view, ActionKind::Swap, found, meld);
}

Choices ways_onto(const View& view, int meld, const Cards& cards) {
  const Choices extensions = ways_to_extend(view, meld, cards);
  Choices choices{.refusal = extensions.refusal};
  add(choices, ways_to_swap(view, meld, cards));
  add(choices, extensions);
  return choices;
}

Choices ways_to_lay(const View& view, const Cards& cards) {
  Choices choices = ways_to_meld(view, cards);
  for (int meld = 0; meld < std::ssize(view.table); ++meld) add(choices, ways_onto(view, meld, cards));
  return choices;
}

Choices without_dead_ends(const View& view, Choices choices) {
  const auto strands_a_joker = [&](const Action& action) {
    Position after = view;
    play(after, action);
    after.taken.reset();
    return after.opened && after.jokers_owed > 0 && !best_turn_from(after);
  };
  if (std::erase_if(choices.actions, strands_a_joker) > 0 && choices.actions.empty())
    choices.refusal = Refusal::JokerStranded;
  return choices;
}

bool could_be_laid(const View& view, Card card) {
  const auto others = without(view.hand, {card});
  if (!others || others->empty()) return false;
  if (lacks_opening(view)) {
    const std::optional<Plan> plan = best_turn_from(view);
    if (!plan || plan->moves.size() == 1) return false;
  }
  if (!without_dead_ends(view, ways_to_lay(view, {card})).actions.empty()) return true;
  // The smallest melds around the card: three cards, or four with two jokers.
  for (std::size_t first = 0; first < others->size(); ++first) {
    const Card partner = (*others)[first];
    if (!ways_to_meld(view, {card, partner, Card::joker(), Card::joker()}).actions.empty()) return true;
    for (std::size_t second = 0; second < first; ++second) {
      if (!ways_to_meld(view, {card, partner, (*others)[second]}).actions.empty()) return true;
    }
  }
  return false;
}

}  // namespace cartes::rami
