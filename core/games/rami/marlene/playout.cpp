#include "rami/marlene/playout.h"

namespace cartes::rami::marlene {
namespace {

void remove_all(CardMultiset& cards, const CardMultiset& gone) {
  cards.remove(gone.once);
  cards.remove(gone.twice);
}

}  // namespace

Playout::Playout(const View& view)
    : rules_(view.rules),
      highest_opening_(view.highest_opening),
      phase_(view.phase),
      position_(to_bits(view)),
      known_(knowledge_of(view)),
      pile_(view.discard.begin(), view.discard.end()) {
  hands_[player()] = {position_.hand, position_.jokers};
  remove_all(face_down_.naturals, multiset_of(view.discard));
  face_down_.jokers = rules_.jokers - count_jokers(view.discard);
  for (const BitMeld& meld : position_.table) {
    face_down_.naturals.remove(meld.naturals);
    face_down_.jokers -= meld.jokers;
  }
}

void Playout::deal(const Hands& hands, std::span<const Card> stock) {
  const BitHand own = hands_[player()];
  hands_ = hands;
  hands_[player()] = own;
  stock_.assign(stock.begin(), stock.end());
}

std::optional<Card> Playout::on_offer() const {
  if (pile_.empty() || check_take(rules_, known_.turn >= known_.players, hands_[player()].size()))
    return std::nullopt;
  return pile_.back();
}

void Playout::pick_up(Card card, bool is_from_pile) {
  position_.pick_up(card, is_from_pile);
  hands_[player()].add(card);
  ++known_.seats[player()].cards;
  phase_ = Phase::Play;
}

void Playout::draw(Random& random) {
  if (stock_.empty()) {
    stock_.assign(pile_.begin(), pile_.end() - 1);
    pile_.erase(pile_.begin(), pile_.end() - 1);
    random.shuffle(stock_);
    for (const Card card : stock_) face_down_.add(card);
    turn_to(player());
  }
  known_.seats[player()].declined |= known_.just_thrown;
  known_.see(stock_.back());
  pick_up(stock_.back(), false);
  stock_.pop_back();
}

void Playout::take() {
  const Card card = pile_.back();
  pile_.pop_back();
  face_down_.add(card);
  known_.just_taken = card.is_joker() ? 0 : mask_of(card);
  known_.seats[player()].note_take(known_.just_taken);
  pick_up(card, true);
}

void Playout::play(const Line& line) {
  BitHand& hand = hands_[player()];
  SeatTrack& track = known_.seats[player()];
  const bool opens = !position_.opened && !line.laid.empty();
  if (!line.laid.empty() || line.spare_jokers_laid > 0) {
    const std::size_t old_melds = position_.table.size();
    position_.table = final_table(line, position_);
    if (opens && rules_.raise) {
      highest_opening_ = position_.opening.worth;
      for (const BitMeld& meld : std::span(position_.table).subspan(old_melds))
        highest_opening_ += meld.worth();
    }
    for (const Placement& placement : line.laid) {
      for (CardMultiset* cards : {&hand.naturals, &face_down_.naturals, &track.taken})
        cards->remove(placement.cards);
    }
    hand.jokers -= line.jokers_laid();
    face_down_.jokers -= line.jokers_laid();
  }
  if (opens) {
    track.opened = true;
    track.opened_at = known_.turn;
  }
  if (line.discard != 0) {
    hand.naturals.remove(line.discard);
    face_down_.naturals.remove(line.discard);
    track.note_discard(line.discard);
    pile_.push_back(highest_card(line.discard));
  } else if (hand.size() == 1) {
    hand.jokers = 0;
  }
  track.cards = hand.size();
  is_dry_ = opens && rules_.dry && track.cards == 0;
  end_turn(line.discard);
}

void Playout::end_turn(CardMask discard) {
  known_.just_thrown = discard;
  known_.just_taken = 0;
  const bool is_last = ++known_.turn == kTurnLimit || known_.seats[player()].cards == 0;
  phase_ = is_last ? Phase::Over : Phase::Draw;
  if (!is_last) turn_to((player() + 1) % known_.players);
}

void Playout::turn_to(int seat) {
  const BitHand& hand = hands_[seat];
  known_.seat = seat;
  known_.unseen = face_down_.naturals;
  known_.unseen_jokers = face_down_.jokers - hand.jokers;
  for (int other = 0; other < known_.players; ++other)
    remove_all(known_.unseen, other == seat ? hand.naturals : known_.seats[other].taken);
  const Position bare{
      .opened = known_.seats[seat].opened, .rules = rules_, .highest_opening = highest_opening_};
  position_ = {.hand = hand.naturals,
               .jokers = hand.jokers,
               .opened = bare.opened,
               .table = std::move(position_.table),
               .rules = rules_now(bare),
               .only_new_melds = is_table_closed(bare)};
}

int Playout::points_in(int seat) const {
  return hands_[seat].naturals.points() + hands_[seat].jokers * rules_.joker_points;
}

Scores Playout::scores() const {
  const bool went_out = known_.seats[player()].cards == 0;
  Scores scores{};
  for (int seat = 0; seat < known_.players; ++seat)
    scores[seat] = score_of({points_in(seat), known_.seats[seat].opened, went_out, is_dry_}, rules_);
  return scores;
}

float Playout::win_share(int seat) const {
  int sharers = 0;
  for (int other = 0; other < known_.players; ++other) {
    if (points_in(other) < points_in(seat)) return 0;
    sharers += points_in(other) == points_in(seat) ? 1 : 0;
  }
  return 1 / static_cast<float>(sharers);
}

}  // namespace cartes::rami::marlene
