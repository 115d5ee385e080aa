#include "games/rami/table/selection.h"

#include <algorithm>

#include "cards/lists.h"
#include "games/rami/text/words.h"
#include "rami/rules/meld.h"

namespace cartes::screens {

void Selection::pick(const rami::View& view, const rami::TrackedHand& hand, const Ids& ids) {
  Ids held;
  cards_.clear();
  for (std::size_t index = 0; index < hand.ids().size(); ++index) {
    if (!contains(ids, hand.ids()[index])) continue;
    held.push_back(hand.ids()[index]);
    cards_.push_back(hand.cards()[index]);
  }
  ids_ = std::move(held);
  ways_ = cards_.empty() ? rami::Choices{} : without_dead_ends(view, rami::ways_to_lay(view, cards_));
  description_ = cards_.empty() ? "" : describe(view);
}

bool Selection::fits(int meld) const {
  return std::ranges::any_of(ways_.actions, [&](const rami::Action& way) {
    return way.kind != rami::ActionKind::Meld && way.meld == meld;
  });
}

bool Selection::makes_new_meld() const {
  return !ways_.actions.empty() && ways_.actions.front().kind == rami::ActionKind::Meld;
}

std::string Selection::describe(const rami::View& view) const {
  const bool playing = view.player == view.seat && view.phase == rami::Phase::Play;
  if (!playing) {
    const rami::PossibleMelds possible = rami::possible_melds(cards_);
    if (possible.refusal) return cards_.size() < rami::kMinMeld ? "" : text::refusal_words(*possible.refusal);
    if (const auto refusal = check_meld(possible.melds.front(), view.rules))
      return text::refusal_words(*refusal);
    return text::lay_after_drawing(text::meld_name(possible.melds.front()));
  }
  if (makes_new_meld()) {
    const bool alone = ways_.actions.size() == 1;
    if (!alone) return text::several_ways();
    const Cards& meld = ways_.actions.front().cards;
    const bool counts = !view.opened && rules_now(view).opening > 0;
    return counts ? text::meld_worth(text::meld_name(meld), rami::worth(meld))
                  : text::as_label(text::meld_name(meld));
  }
  if (!ways_.actions.empty()) {
    const bool swaps = ways_.actions.front().kind == rami::ActionKind::Swap;
    return swaps ? text::can_swap() : text::can_extend();
  }
  if (cards_.size() > 1 || (view.jokers_owed > 0 && ways_.refusal == rami::Refusal::JokerStranded))
    return text::refusal_words(*ways_.refusal, rules_now(view));
  if (const auto refusal = check(view, {rami::ActionKind::Discard, cards_}))
    return text::refusal_words(*refusal, rules_now(view));
  return view.hand.size() == 1 ? text::discard_to_win() : text::discard_or_pick();
}

}  // namespace cartes::screens
