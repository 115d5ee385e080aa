#pragma once

#include <algorithm>
#include <string>

#include "card_literals.h"
#include "rami/rules/meld.h"
#include "rami/rules/setup.h"

// Positions for tests and benchmarks: written as the console writes them, or drawn at random.
namespace cartes::rami {

// "hands=5H,6H/9S table=3C,4C,5C opened=1,0 phase=play"
inline Setup setup_from(std::string_view text) {
  const auto list = [](std::string_view cards) { return parse_cards(cards, ',').value(); };
  Setup setup;
  for (const auto field : split(text, ' ')) {
    const auto key = field.substr(0, field.find('='));
    const auto value = field.substr(key.size() + 1);
    if (key == "hands" || key == "table") {
      for (const auto cards : split(value, '/'))
        (key == "hands" ? setup.hands : setup.table).push_back(list(cards));
    } else if (key == "opened") {
      for (const auto flag : split(value, ',')) setup.opened.push_back(flag == "1");
    } else if (key == "discard" || key == "stock") {
      (key == "stock" ? setup.stock : setup.discard) = list(value);
    } else if (key == "phase") {
      setup.phase = value == "play" ? Phase::Play : Phase::Draw;
    } else if (key == "seed") {
      setup.seed = std::stoi(std::string(value));
    } else if (key == "turn" || key == "player") {
      (key == "turn" ? setup.turn : setup.player) = std::stoi(std::string(value));
    } else {
      setup.rules = with(setup.rules, key, value).value();
    }
  }
  return setup;
}

inline Game game_from(std::string_view text) { return set_up(setup_from(text)).value(); }

inline std::string to_text(const Position& position) {
  std::string text = "hands=" + cartes::to_text(position.hand, ',') + " table=";
  for (const Cards& meld : position.table) text += cartes::to_text(meld, ',') + '/';
  if (!position.table.empty()) text.pop_back();
  return text + " opened=" + (position.opened ? '1' : '0') + " owed=" + std::to_string(position.jokers_owed) +
         " opening_melds=" + std::to_string(position.opening_melds) +
         (position.highest_opening > 0 ? " highest=" + std::to_string(position.highest_opening) : "") +
         (position.has_just_opened ? " just" : "") +
         (position.taken ? " taken=" + cartes::to_text(*position.taken) + " " : " ") +
         to_text(position.rules);
}

inline std::string to_text(const Actions& moves) {
  std::string text;
  for (const Action& move : moves) text += (text.empty() ? "" : "; ") + to_text(move);
  return text;
}

// Deals cards from a few neighbouring ranks (wrapping round the ace) and suits, so that melds are common.
struct Neighbourhood {
  int first_rank = kAce;
  int ranks = kRankCount;
  int suits = 4;

  Card card(Random& random) const {
    const int rank = (first_rank - 1 + random.below(ranks)) % kRankCount + 1;
    return {rank, kSuits[random.below(suits)]};
  }

  // A random set or run, which may not be a valid meld.
  Cards meld(Random& random) const {
    const Card first = card(random);
    const bool set = random.below(3) == 0;
    Cards cards;
    for (int index = 0, size = kMinMeld + random.below(set ? 2 : 3); index < size; ++index) {
      const Suit suit = set ? kSuits[(static_cast<int>(first.suit()) + index) % 4] : first.suit();
      const int rank = set ? first.rank() : (first.rank() + index - 1) % kRankCount + 1;
      cards.push_back(random.below(4) == 0 ? Card::joker() : Card(rank, suit));
    }
    return cards;
  }
};

inline bool is_possible(const Position& position) {
  Cards all = position.hand;
  for (const Cards& meld : position.table) all = joined(all, meld);
  return without(full_pack(position.rules), all) &&
         std::ranges::none_of(
             position.table, [&](const Cards& meld) { return check_meld(meld, position.rules).has_value(); });
}

inline Position dense_position(Random& random, int hand_size, int melds, const Rules& rules = {}) {
  const Neighbourhood near{1 + random.below(kRankCount), 4 + random.below(10), 1 + random.below(4)};
  Position position{.opened = random.below(2) == 0, .rules = rules};
  for (int tries = 0; tries < 4 * melds && std::ssize(position.table) < melds; ++tries) {
    position.table.push_back(near.meld(random));
    if (!is_possible(position)) position.table.pop_back();
  }
  const int joker_odds = 3 + random.below(12);
  for (int tries = 0; std::ssize(position.hand) < hand_size; ++tries) {
    const Card natural = (tries < 4 * hand_size ? near : Neighbourhood()).card(random);
    position.hand.push_back(random.below(joker_odds) == 0 ? Card::joker() : natural);
    if (!is_possible(position)) position.hand.pop_back();
  }
  if (position.opened && random.below(4) == 0)
    position.jokers_owed = random.below(count_jokers(position.hand) + 1);
  if (rules.take == TakenCard::Lay && position.jokers_owed == 0 && random.below(3) == 0) {
    if (position.hand.back().is_joker()) {
      position.jokers_owed = 1;
    } else {
      position.taken = position.hand.back();
    }
  }
  return position;
}

inline Rules random_rules(Random& random) {
  Rules rules;
  for (const HouseRule& rule : house_rules())
    rule.set(rules, rule.choices[random.below(static_cast<int>(rule.choices.size()))]);
  return rules;
}

}  // namespace cartes::rami
