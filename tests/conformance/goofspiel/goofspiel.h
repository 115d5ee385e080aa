#pragma once

#include "cards/notation.h"
#include "table/link.h"

// Goofspiel with dealt hands: everybody bids a hidden card for the prize at the same time, and the highest
// rank that nobody else bid scores the prize's rank. It exists to prove that shared code runs a game that it
// has never heard of.
namespace cartes::goofspiel {

inline constexpr std::string_view kId = "goofspiel";

const Game& game();

struct Options {
  int cards = 6;  // In each hand, and so the number of prizes.

  bool operator==(const Options&) const = default;
};

// Written "bid 7H".
struct Bid {
  Card card;
};

inline std::string to_text(const Bid& bid) { return "bid " + cartes::to_text(bid.card); }

struct Event {
  enum class Kind : std::uint8_t {
    Bid,    // The bidder alone is told the card.
    Shown,  // Every seat's bid. `seat` has won the prize, or is kNoSeat.
  };

  Kind kind = Kind::Bid;
  int seat = kNoSeat;
  Cards cards;

  bool operator==(const Event&) const = default;
};

struct View {
  int seat = kNoSeat;
  Options options;
  Cards hand;
  std::optional<Card> bid;
  std::optional<Card> prize;  // None once the game is over.
  std::vector<int> to_bid;
  std::vector<int> scores;
  Cards shown;

  bool operator==(const View&) const = default;
};

struct Seat {
  Cards hand;
  std::optional<Card> bid;
  int score = 0;

  bool operator==(const Seat&) const = default;
};

struct State {
  Options options;
  std::vector<Seat> seats;
  Cards prizes;  // Only the last is face up.
  Cards shown;   // The bids for the prize before.

  bool operator==(const State&) const = default;
};

struct LinkTypes {
  using View = goofspiel::View;
  using Action = Bid;
  using Event = goofspiel::Event;

  static int seat_to_play(const View& view, const Action&) { return view.seat; }
};

using Link = cartes::Link<LinkTypes>;

}  // namespace cartes::goofspiel
