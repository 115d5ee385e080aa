// Each fact of the advice is counted again here, from the true game and the rules' own checks.
#include <map>

#include "cards/lists.h"
#include "rami/advice/advice.h"
#include "rami/solver/solver.h"
#include "sample_size.h"
#include "script.h"

namespace cartes::rami {
namespace {

bool is_a_meld(const Cards& cards) { return !possible_melds(cards).melds.empty(); }

Cards naturals_of(Cards cards) {
  std::erase(cards, Card::joker());
  return cards;
}

bool pairs_with(Card one, Card other) {
  return std::ranges::any_of(full_deck(), [&](Card third) { return is_a_meld({one, other, third}); });
}

bool makes_meld(Card card, const Cards& hand) {
  for (std::size_t one = 0; one < hand.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (is_a_meld({card, hand[one], hand[other]})) return true;
    }
  }
  return false;
}

bool fits(Card card, const std::vector<Cards>& table, const Rules& rules) {
  Position position{
      .hand = {card, Card::joker(), Card::joker()}, .table = table, .opened = true, .rules = rules};
  for (int meld = 0; meld < std::ssize(table); ++meld) {
    for (const Action& move : {Action{ActionKind::Extend, joined({card}, table[meld]), meld},
                               Action{ActionKind::Extend, joined(table[meld], {card}), meld},
                               Action{ActionKind::Swap, {card}, meld}}) {
      if (!check_play(position, move)) return true;
    }
  }
  return false;
}

struct Facts {
  const Game& game;
  const Advice& advice;
  View view = view_of(game, game.player);
  Cards naturals = naturals_of(view.hand);
  int next = (game.player + 1) % static_cast<int>(game.seats.size());

  // The naturals of the stock and of the other hands, less those that everyone saw taken and not played
  // since.
  Cards hidden() const {
    Cards cards = game.stock;
    for (int seat = 0; seat < std::ssize(game.seats); ++seat) {
      if (seat == game.player) continue;
      Cards taken;
      for (const Event& event : game.history) {
        if (event.seat != seat) continue;
        for (const Card card : event.cards)
          taken =
              event.kind == EventKind::Took ? joined(taken, {card}) : without(taken, {card}).value_or(taken);
      }
      cards = joined(cards, without(game.seats[seat].hand, naturals_of(taken)).value());
    }
    return naturals_of(cards);
  }
  template <class Helps>
  int outs(Helps helps) const {
    return static_cast<int>(std::ranges::count_if(hidden(), helps));
  }
  int helpful(const Cards& hand) const {
    return outs([&](Card card) {
      return (count_of(hand, card) == 0 && makes_meld(card, hand)) ||
             (view.opened && fits(card, view.table, view.rules));
    });
  }
  int completing(Card card, const Cards& hand) const {
    return outs([&](Card out) {
      return std::ranges::any_of(hand, [&](Card other) { return is_a_meld({card, other, out}); });
    });
  }
  bool has_done(int seat, EventKind kind, Card card) const {
    return std::ranges::any_of(game.history, [&](const Event& event) {
      return event.seat == seat && event.kind == kind && event.cards == Cards{card};
    });
  }
  bool has_left(int seat, Card card) const {
    const auto is_left = [&](const Event& event) {
      return event.seat == seat && event.kind == EventKind::Drew &&
             std::ranges::any_of(game.history, [&](const Event& thrown) {
               return thrown.turn + 1 == event.turn && thrown.kind == EventKind::Discarded &&
                      thrown.cards[0] == card;
             });
    };
    return std::ranges::any_of(game.history, is_left);
  }
  Game played() const {
    Game end = game;
    for (const Action& move : advice.moves) REQUIRE(apply(end, move).ok());
    return end;
  }

  bool of_pick_up() const {
    using enum Reason;
    const auto& [reason, card, other, cards, meld, count, seat] = static_cast<const Explanation&>(advice);
    if (reason == DrawOnly) return game.discard.empty();
    REQUIRE(card == game.discard.back());
    REQUIRE((advice.moves.front().kind == ActionKind::Take) == (reason < DrawOnly));
    Position taking = view;
    pick_up_discard(taking, card);
    if (reason >= CannotLayTop) REQUIRE(count == helpful(naturals));
    switch (reason) {
      case TakeToGoOut: return best_turn_from(taking)->points == 0;
      case TakeJoker: return card.is_joker();
      case TakeToOpen:
        return !view.opened && count >= rules_now(view).opening && best_turn_from(taking)->moves.size() > 1;
      case TakeForMeld:
        return without(view.hand, cards) && !check_meld(meld, view.rules) &&
               without(meld, cards) == Cards{card};
      case TakeForTable:
        return contains(view.table, meld) &&
               (shape_of(meld).kind == MeldKind::Run ? card.suit() == shape_of(meld).suit
                                                     : card.rank() == naturals_of(meld)[0].rank());
      case TakeToSwap:
        return contains(view.table, meld) && count_jokers(meld) > 0 && fits(card, {meld}, view.rules);
      case TakeInstead: return contains(view.hand, other);
      case TooEarlyToTake: return check(game, {ActionKind::Take}) == Refusal::TakeTooEarly;
      case DrawOnLastCard: return check(game, {ActionKind::Take}) == Refusal::TakeOnLastCard;
      case CannotLayTop: return !best_turn_from(taking);
      case DrawHasTwin: return contains(view.hand, card);
      case DrawMakesNoMeld: return !makes_meld(card, naturals);
      case DrawFitsNowhere: return !makes_meld(card, naturals) && !fits(card, view.table, view.rules);
      case DrawKeepsDiscard: return view.hand.size() == 2 && is_a_meld(joined(view.hand, {card}));
      case DrawNotToOpen: return !view.opened && view.rules.take == TakenCard::Lay && best_turn_from(taking);
      default: return reason == DrawForMore;
    }
  }

  bool of_laying() const {
    using enum Reason;
    const Game end = played();
    int worth_laid = opening_of(view).worth;
    for (const Event& event : std::span(end.history).subspan(game.history.size()))
      worth_laid += event.kind == EventKind::Melded ? worth(event.cards) : 0;
    switch (advice.reason) {
      case GoOut: return end.seats[game.player].hand.empty();
      case ReplayJoker: return game.jokers_owed > 0;
      case RecoverJoker:
        return contains(view.hand, advice.card) && to_text(advice.moves).find("swap") != std::string::npos;
      case LayTaken: return game.taken == advice.card;
      case Open: return !view.opened && end.seats[game.player].opened && advice.count == worth_laid;
      case LayBeforeTheEnd:
        return advice.seat != game.player && std::ssize(game.seats[advice.seat].hand) == advice.count &&
               advice.count <= 3;
      case LayMelds: {
        Position after = view;
        play(after, advice.moves.front());
        return points(view.hand, view.rules) - points(after.hand, view.rules) == advice.count;
      }
      default: return advice.reason == Pass && advice.moves.front().kind == ActionKind::Pass;
    }
  }

  bool of_discard() const {
    using enum Reason;
    const auto& [reason, card, other, cards, meld, count, seat] = static_cast<const Explanation&>(advice);
    REQUIRE(advice.moves == Actions{{ActionKind::Discard, {card}}});
    const Cards kept = *without(naturals, {card});
    const auto is_alone = [&](Card one) {
      return std::ranges::none_of(naturals, [&](Card each) { return pairs_with(one, each); });
    };
    const auto newly_fit = [&](const Cards& laid) {
      return outs(
          [&](Card out) { return fits(out, {laid}, view.rules) && !fits(out, view.table, view.rules); });
    };
    switch (reason) {
      case HoldForDry: return view.rules.dry && !view.opened && count >= 0 && count <= std::ssize(kept) - 2;
      case HoldMelds:
        return without(joined(view.hand, Cards(kJokerCount, Card::joker())), cards) &&
               !check_meld(cards, view.rules) && count == newly_fit(cards);
      case HoldLayOff:
        return contains(kept, other) && contains(cards, other) && fits(other, view.table, view.rules) &&
               count == newly_fit(cards);
      case SpareTable:
        return seat == next && game.seats[next].opened && contains(kept, other) &&
               fits(other, view.table, view.rules) && !fits(card, view.table, view.rules);
      case SpareTaker:
        return seat == next && contains(kept, other) && has_done(next, EventKind::Took, cards.at(0)) &&
               contains(game.seats[next].hand, cards[0]) && pairs_with(other, cards[0]);
      case FreeJoker: return count_jokers(view.hand) > 0 && count == helpful(kept);
      case BreakMeld: return makes_meld(card, kept) && count == helpful(kept);
      case DiscardTwin: return contains(kept, card);
      case DiscardLoner: return is_alone(card) && (count == 0 || count == points(card));
      case DiscardDead:
        return without(kept, cards) && !cards.empty() && completing(card, kept) == 0 &&
               !makes_meld(card, kept);
      case KeepBetter:
        return cards.size() == 2 && without(kept, cards) && count > 0 &&
               count == completing(cards[0], {cards[1]});
      case DiscardSafe:
        return seat == next && (has_done(next, EventKind::Discarded, card) || has_left(next, card));
      case DiscardHeavy:
        return count == points(card) && std::ranges::none_of(kept, [&, most = count](Card each) {
                 return points(each) > most && is_alone(each) && view.table.empty();
               });
      default: return reason == KeepOuts && count == helpful(kept);
    }
  }
};

TEST_CASE("Under any rules, every fact that the advice states is true, and few reasons are vague") {
  Random random{17};
  std::map<Reason, int> given;
  int total = 0;
  int ties = 0;
  for (int seed = sample_size("RAMI_ADVISED_ROUNDS", 24); seed > 0; --seed) {
    const Rules rules = seed % 3 == 0 ? random_rules(random) : rules_of(kPresets[seed % 2]);
    for (Game game = deal(2 + seed % 4 / 3 * 2, 0, seed, rules); game.phase != Phase::Over; ++total) {
      marlene::ExpertSearch search(view_of(game, game.player),
                                   {.playouts = 4, .lays_at_once = game.player % 2 == 1}, 1);
      search.think_to_the_end();
      const Advice advice = advice_from(search);
      const Facts facts{game, advice};
      INFO(to_text(facts.view), ": ", to_text(advice.moves), ", reason ", static_cast<int>(advice.reason),
           ", count ", advice.count);
      REQUIRE((advice.reason < Reason::GoOut        ? facts.of_pick_up()
               : advice.reason < Reason::HoldForDry ? facts.of_laying()
                                                    : facts.of_discard()));
      if (advice.as_good) REQUIRE((!check(game, *advice.as_good) && *advice.as_good != advice.moves.front()));
      ties += advice.as_good ? 1 : 0;
      ++given[advice.reason];
      REQUIRE(apply(game, advice.moves.front()).ok());
    }
  }
  CHECK(given.size() >= 24);
  CHECK(given[Reason::KeepOuts] + given[Reason::DrawForMore] + given[Reason::TakeInstead] < total / 15);
  CHECK((ties > 0 && ties < total / 4));
}

}  // namespace
}  // namespace cartes::rami
