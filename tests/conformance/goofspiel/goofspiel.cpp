#include "goofspiel/goofspiel.h"

#include "cards/random.h"
#include "goofspiel/fields.h"
#include "table/errors.h"
#include "table/game_helpers.h"

namespace cartes::goofspiel {
namespace {

// Four hands and the prizes come from one deck.
constexpr int kMaxCards = 10;

const State& state_of(const Match& match) { return match.state.as<State>(); }

std::optional<Card> card_bid_in(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  return words.size() == 2 ? parse_card(words[1]) : std::nullopt;
}

std::vector<int> scores_of(const State& state) {
  std::vector<int> scores(state.seats.size());
  std::ranges::transform(state.seats, scores.begin(), &Seat::score);
  return scores;
}

Event show_bids(State& state) {
  state.shown.clear();
  for (Seat& seat : state.seats) state.shown.push_back(std::exchange(seat.bid, std::nullopt).value());
  int winner = kNoSeat;
  for (int seat = 0; seat < std::ssize(state.shown); ++seat) {
    const int rank = state.shown[seat].rank();
    if (std::ranges::count(state.shown, rank, &Card::rank) == 1 &&
        (winner == kNoSeat || rank > state.shown[winner].rank()))
      winner = seat;
  }
  if (winner != kNoSeat) state.seats[winner].score += state.prizes.back().rank();
  state.prizes.pop_back();
  return {Event::Kind::Shown, winner, state.shown};
}

class FirstCardThinker : public Thinker {
 public:
  explicit FirstCardThinker(const View& view) : bid_{view.hand.front()} {}
  std::vector<std::string> think() override { return {to_text(bid_)}; }

 private:
  Bid bid_;
};

class Goofspiel final : public Game {
 public:
  constexpr Goofspiel() : Game({.id = kId, .max_players = 4, .has_hands = true, .has_computers = true}) {}

  Data blank(Part part) const override {
    switch (part) {
      case Part::Options: return json::data_of(Options{});
      case Part::State: return json::data_of(State{});
      case Part::Event: return json::data_of(Event{});
      default: return {};
    }
  }
  Data blank_view(int seat) const override { return json::data_of(View{seat}); }

  bool is_valid_options(const Data& options) const override {
    return is_within(options.as<Options>().cards, 1, kMaxCards);
  }
  Data options_in(const Data& view) const override { return json::data_of(view.as<View>().options); }

  MoveResult deal(Match& match, const Deal& deal) const override {
    State state{deal.options.as<Options>(), std::vector<Seat>(match.players.size())};
    Cards deck = full_deck();
    Random{deal.seed}.shuffle(deck);
    auto next = deck.begin();
    for (int card = 0; card < state.options.cards; ++card) {
      for (Seat& seat : state.seats) seat.hand.push_back(*next++);
      state.prizes.push_back(*next++);
    }
    match.state = json::data_of(std::move(state));
    return {};
  }
  Stage stage(const Match& match) const override {
    return state_of(match).prizes.empty() ? Stage::Over : Stage::Playing;
  }
  bool is_valid(const Match& match) const override {
    const State& state = state_of(match);
    const auto has_a_card_a_prize = [&](const Seat& seat) {
      return seat.hand.size() + (seat.bid ? 1 : 0) == state.prizes.size() &&
             is_within(seat.score, 0, kKing * kMaxCards);
    };
    return is_within(state.options.cards, std::max(1, static_cast<int>(state.prizes.size())), kMaxCards) &&
           state.seats.size() == match.players.size() &&
           std::ranges::all_of(state.seats, has_a_card_a_prize) &&
           seats_to_move(match).empty() == state.prizes.empty();
  }

  std::vector<int> seats_to_move(const Match& match) const override {
    std::vector<int> seats;
    for (int seat = 0; stage(match) == Stage::Playing && seat < std::ssize(state_of(match).seats); ++seat) {
      if (!state_of(match).seats[seat].bid) seats.push_back(seat);
    }
    return seats;
  }
  Move read_move(std::string_view text) const override {
    const std::vector<std::string_view> words = words_of(text);
    if (words.empty() || words[0] != "bid") return {.error = error::kUnknownCommand};
    return card_bid_in(text) ? Move{.text = std::string(text)} : Move{.error = error::kBadArguments};
  }
  MoveResult apply(Match& match, int seat, const Move& move) const override {
    if (stage(match) == Stage::Over) return {"game_over"};
    auto& state = match.state.as<State>();
    const Card card = card_bid_in(move.text).value();
    Cards& hand = state.seats[seat].hand;
    const auto held = std::ranges::find(hand, card);
    if (held == hand.end()) return {"not_in_hand"};
    hand.erase(held);
    state.seats[seat].bid = card;
    MoveResult result{.ends_turn = true, .is_concurrent = !seats_to_move(match).empty()};
    result.events.push_back(json::data_of(Event{Event::Kind::Bid, seat, {card}}));
    if (!result.is_concurrent) result.events.push_back(json::data_of(show_bids(state)));
    return result;
  }
  void add_to_totals(Match& match, std::span<const Data>, People& people, Data&) const override {
    if (stage(match) != Stage::Over) return;
    const std::vector<int> scores = scores_of(state_of(match));
    std::vector<int> winners;
    for (int seat = 0; seat < std::ssize(scores); ++seat) {
      if (scores[seat] == std::ranges::max(scores)) winners.push_back(seat);
    }
    add_finished_game(people, match, scores, winners);
  }

  Data view(const Match& match, int seat) const override {
    const State& state = state_of(match);
    const Seat own = seat == kNoSeat ? Seat() : state.seats[seat];
    return json::data_of(View{seat, state.options, own.hand, own.bid,
                              state.prizes.empty() ? std::nullopt : std::optional(state.prizes.back()),
                              seats_to_move(match), scores_of(state), state.shown});
  }
  void hide_secrets(Data& data, int seat) const override {
    auto& event = data.as<Event>();
    if (event.kind == Event::Kind::Bid && event.seat != seat) event.cards.clear();
  }

  std::unique_ptr<Thinker> thinker(const Data& view, Level, std::uint64_t) const override {
    return std::make_unique<FirstCardThinker>(view.as<View>());
  }
  int turn(const Match& match) const override {
    return state_of(match).options.cards - static_cast<int>(state_of(match).prizes.size());
  }
};

}  // namespace

const Game& game() {
  static constinit const Goofspiel kGame;
  return kGame;
}

}  // namespace cartes::goofspiel
