#include "screens/rami_table/selection.h"

#include <algorithm>

#include "french/rami_words.h"
#include "rami/meld.h"

namespace cartes::screens {

void Selection::follow(const rami::View& view) {
  if (view.hand == hand_) return judge(view);
  pick(view, Cards(cards_));
}

void Selection::pick(const rami::View& view, const Cards& cards) {
  hand_ = view.hand;
  picked_.assign(hand_.size(), false);
  for (const Card card : cards) {
    std::size_t index = 0;
    while (index < hand_.size() && (hand_[index] != card || picked_[index])) ++index;
    if (index < hand_.size()) picked_[index] = true;
  }
  judge(view);
}

void Selection::toggle(const rami::View& view, int index) {
  picked_[index] = !picked_[index];
  judge(view);
}

bool Selection::fits(int meld) const {
  return std::ranges::any_of(ways_.actions, [&](const rami::Action& way) {
    return way.kind != rami::ActionKind::Meld && way.meld == meld;
  });
}

bool Selection::makes_new_meld() const {
  return !ways_.actions.empty() && ways_.actions.front().kind == rami::ActionKind::Meld;
}

void Selection::judge(const rami::View& view) {
  cards_.clear();
  for (std::size_t index = 0; index < hand_.size(); ++index) {
    if (picked_[index]) cards_.push_back(hand_[index]);
  }
  ways_ = cards_.empty() ? rami::Choices{} : rami::ways_to_lay(view, cards_);
  verdict_ = cards_.empty() ? "" : describe(view);
}

std::string Selection::describe(const rami::View& view) const {
  const bool playing = view.player == view.seat && view.phase == rami::Phase::Play;
  if (!playing) {
    const rami::Layouts layouts = rami::layouts(cards_);
    if (layouts.refusal) return cards_.size() < rami::kMinMeld ? "" : french::refusal_words(*layouts.refusal);
    return french::capitalised(french::meld_name(layouts.melds.front())) + ", à poser après la pioche.";
  }
  if (makes_new_meld()) {
    const bool alone = ways_.actions.size() == 1;
    return alone ? french::capitalised(french::meld_name(ways_.actions.front().cards))
                 : "Plusieurs façons de les poser";
  }
  if (!ways_.actions.empty()) {
    const bool swaps = ways_.actions.front().kind == rami::ActionKind::Swap;
    return swaps ? "De quoi reprendre un joker" : "De quoi compléter une combinaison";
  }
  if (cards_.size() > 1) return french::refusal_words(*ways_.refusal);
  if (const auto refusal = check(view, {rami::ActionKind::Discard, cards_}))
    return french::refusal_words(*refusal);
  return view.hand.size() == 1 ? "Défausse-la pour gagner !"
                               : "Défausse cette carte, ou choisis-en d’autres.";
}

}  // namespace cartes::screens
