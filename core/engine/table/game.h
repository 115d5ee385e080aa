#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.h"
#include "json/data.h"
#include "people/evening.h"
#include "people/roster.h"
#include "table/settings.h"

// All that shared code knows of a game. docs/adding-a-game.md walks through it.
namespace cartes {

// Since 1970, in the player's time zone.
using Day = int;

enum class Stage : std::uint8_t { Playing, BetweenRounds, Over };
enum class MatchLength : std::uint8_t { OneDeal, Rounds, Endless };

struct GameTraits {
  std::string_view id;  // In addresses, saves, embed events and the console.
  int min_players = 2;
  int max_players = 2;
  // People may join and leave in mid-game. Those who leave keep their seats, up to this many seats in all.
  int max_seats = max_players;
  // A seat holds cards that the others must not see, so it cannot be played from someone else's phone.
  bool has_hands = false;
  // A computer also stands in for an absent player. In other games the room's leader answers for them.
  bool has_computers = false;
  // The players choose who deals first, and that role passes round from game to game.
  bool has_dealer = false;
  bool has_sips = false;
  // A room may play it over days, as a family table. It needs computers, one seat to move at a time, and
  // `result`.
  bool plays_over_days = false;
  // How many unfinished matches a device keeps, not counting a day's deal.
  int kept_matches = 1;

  bool seats_latecomers() const { return max_seats > max_players; }
};

// What a table has chosen for its next deal.
struct TableRules {
  Data options;
  std::optional<bool> timed;  // Empty until someone chooses.
  bool advice = false;        // A room allows hints. On one device they are always allowed.
  bool assist = true;         // The screen may group a hand, and lay what is ready.

  bool is_timed(int people) const { return timed.value_or(people > 1); }

  bool operator==(const TableRules&) const = default;
};

// One game at a table, from its first deal to its last round.
struct Match {
  std::vector<Player> players;
  Data state;  // The true game, hidden cards included.
  int first_seat = 0;
  Day day = 0;              // The day of a day's deal; else 0.
  bool is_counted = false;  // It is among tonight's games already, though it may not be over.
  // A player has been shown advice: in this round, and in any round so far.
  bool is_round_advised = false;
  bool is_advised = false;

  bool operator==(const Match&) const = default;
};

// How a match stands, by seat. The lowest points are best.
struct Score {
  std::vector<int> points;
  std::vector<int> winners;
  int rounds = 0;
};

struct Deal {
  const Data& options;
  std::uint64_t seed;
  // Fixes the cards, for the console and the tutorials. It is usually empty.
  Data script;
  // The match that the same people have just played, or null.
  const Match* previous = nullptr;
};

// A move as the referee needs to understand it. The game reads `text` again when it applies the move.
struct Move {
  enum class Kind : std::uint8_t {
    Turn,
    Timeout,  // Only the referee plays it.
    Aside,    // A move of `seat`'s own, that needs no turn.
    // The rest are nobody's turn. A room's leader may ask for any, and a player for those about their seat.
    OutOfTurn,
    Join,
    Leave,
    Abstain,
  };

  Kind kind = Kind::Turn;
  std::string text;
  int seat = kNoSeat;      // The seat that speaks aside, leaves, abstains or is taken again.
  std::string name;        // The name of someone who joins.
  std::string_view error;  // Why the text is no move.

  bool is_out_of_turn() const { return kind >= Kind::OutOfTurn; }
};

// A named refusal with nothing changed, or the events that happened. They may hold secrets.
struct MoveResult {
  std::string_view error;
  std::vector<Data> events;
  // The mover has now had their turn.
  bool ends_turn = false;
  // Other seats are moving at the same time, and this move does not make theirs stale.
  bool is_concurrent = false;
  bool is_timeout = false;
  // The move changes nothing that another move depends on, so it makes none stale. It counts in no total.
  bool keeps_revision = false;

  bool ok() const { return error.empty(); }
};

// A computer player's decision, made in slices so that no frame waits for it.
class Thinker {
 public:
  virtual ~Thinker() = default;
  // Thinks one slice. Returns the moves once they are ready, and nothing until then.
  virtual std::vector<std::string> think() = 0;
};

// A game holds no state of its own. It overrides the pure functions, and those of the rest that apply to it.
class Game {
 public:
  enum class Part : std::uint8_t { Options, State, Event, FinalHands, Record, EarlierTurns };

  explicit constexpr Game(GameTraits given) : traits(given) {}

  // A default value of each of the game's types, to read JSON into. Empty for a part that it does not have.
  virtual Data blank(Part part) const = 0;
  virtual Data blank_view(int seat) const = 0;

  // Options.

  // These accept any value of the right type.
  virtual bool is_valid_options(const Data&) const { return true; }
  virtual bool is_valid_record(const Data&) const { return true; }
  // Fills in what follows from the rules that a room's leader sent.
  virtual void complete_rules(TableRules&, const TableRules& /*before*/) const {}
  // Switches on what a new room starts with.
  virtual void suit_to_room(Data& /*options*/) const {}
  virtual Data options_in(const Data& view) const = 0;
  virtual Data options_of_match(const Match& match) const { return options_in(view(match, kNoSeat)); }
  virtual bool counts_sips(const Data& /*options*/) const { return false; }
  virtual RankBy standings_order(const Data& /*options*/) const { return RankBy::Wins; }
  // What a device's set-up shows at first: a level for each computer player, and nothing for a person.
  virtual std::vector<std::optional<Level>> first_roster() const {
    return std::vector<std::optional<Level>>(traits.min_players);
  }

  // Dealing. The match already has its players and its first seat.

  virtual MoveResult deal(Match& match, const Deal& deal) const = 0;
  virtual MoveResult deal_next_round(Match&, std::uint64_t /*seed*/) const { return {"match_over"}; }
  virtual void sort_hands(Match&) const {}
  virtual Stage stage(const Match& match) const = 0;
  virtual MatchLength length(const Match&) const { return MatchLength::OneDeal; }
  // How much has been played, in any unit. With too many unfinished matches, the least advanced is dropped.
  virtual int progress(const Match&) const { return 0; }
  // Who dealt or started last. The next game goes to the seat after them.
  virtual int last_starter(const Match& match) const { return match.first_seat; }
  // Checks every invariant of a state, and that it has that many seats. A match that passes is safe to play.
  virtual bool is_valid(const Match& match) const = 0;

  // Moves.

  // Empty once the round is over, and while the table waits for a move out of turn.
  virtual std::vector<int> seats_to_move(const Match& match) const = 0;
  virtual Move read_move(std::string_view text) const = 0;
  // The seat that a move out of turn is about, or kNoSeat.
  virtual int subject_of(const Match&, const Move& move) const { return move.seat; }
  virtual MoveResult apply(Match& match, int seat, const Move& move) const = 0;
  // Adds a move's events to tonight's totals. It may also use up an option that lasts one game.
  virtual void add_to_totals(Match& match, std::span<const Data> events, People& people,
                             Data& options) const = 0;
  virtual bool has_left(const Match&, int /*seat*/) const { return false; }
  // Brings the options that apply at once, such as a limit on sips, into the match under way.
  virtual void apply_options(Match&, const Data& /*options*/) const {}
  // Brings the evening into the match: what each seat may still drink, and what has been used up.
  virtual void update_allowances(Match&, const People&) const {}

  // What a seat may know.

  virtual Data view(const Match& match, int seat) const = 0;
  virtual void hide_secrets(Data& /*event*/, int /*seat*/) const {}
  // The hands laid open after a round. `own_seats` get a review of their play; with none, cards stay hidden.
  virtual Data final_hands(const Match&, std::span<const int> /*own_seats*/) const { return {}; }
  // The order of a hand is no move. False unless `hand` holds the same cards.
  virtual bool reorder_hand(Match&, int /*seat*/, const Cards& /*hand*/) const { return false; }
  virtual Cards* hand_in(Data& /*view*/) const { return nullptr; }

  // The clock and the computer players. Each of their moves must cause an event, by which a table notices it.

  // The milliseconds left to this turn; none if the match has no clock.
  virtual std::optional<int> clock_ms(const Match&) const { return std::nullopt; }
  virtual int* clock_in(Data& /*view*/) const { return nullptr; }
  // Gives the move to play once the time has run out.
  virtual std::optional<Move> run_clock(Match&, int /*elapsed_ms*/) const { return std::nullopt; }
  // It is given one seat's view, so it cannot cheat.
  virtual std::unique_ptr<Thinker> thinker(const Data& /*view*/, Level, std::uint64_t /*seed*/) const {
    return nullptr;
  }
  // After a round that one person played against computers on their own device.
  virtual void add_to_record(const Match&, Data& /*record*/, Settings&, Seconds /*now*/) const {}

  // For a family table.

  // The totals of the rounds that are over. There are none before the first.
  virtual std::vector<int> totals(const Match&) const { return {}; }
  // Of a round that is over.
  virtual Score round_result(const Match&) const { return {}; }
  // Of a match that is over. In one with no end, each round stands alone.
  virtual Score result(const Match& match) const { return round_result(match); }

  // A game with a long history can spare a room from sending and storing all of it at each move.

  // How many turns are over.
  virtual int turn(const Match&) const { return 0; }
  // How much of the start of the view's history `known` also has.
  virtual int shared_history(const Data& /*view*/, const Data& /*known*/) const { return 0; }
  // A view less that start.
  virtual Data recent_view(const Match& match, int seat, int /*history_from*/) const {
    return view(match, seat);
  }
  virtual void restore_history(Data& /*view*/, const Data& /*known*/, int /*length*/) const {}
  // All that the state remembers of the turns before that one. It must heed json::Output::first_turn too.
  virtual Data earlier_turns(const Match&, int /*turn*/) const { return {}; }
  virtual void restore_earlier_turns(Match&, const Data& /*turns*/) const {}

  const GameTraits traits;

 protected:
  ~Game() = default;
};

// A program installs each game once it has that game's code. In the browser this comes late, or never.
void install_game(const Game& game);
// In the order of their ids.
std::span<const Game* const> installed_games();
// Null unless it is installed.
const Game* find_game(std::string_view id);

}  // namespace cartes
