#pragma once

#include "people/lineup.h"
#include "table/view.h"

namespace cartes {

// Screens cannot include its definition, so they cannot reach a true game through a table.
struct Referee;

// The computer players' seed is apart, so that in a room it says nothing of the cards.
struct Seeds {
  std::uint64_t cards = 0;
  std::uint64_t computers = cards;
};

// All that is stored of a table.
struct TableState {
  TableState();
  TableState(const TableState&);
  TableState(TableState&&) noexcept;
  TableState& operator=(const TableState&);
  TableState& operator=(TableState&&) noexcept;
  ~TableState();
  bool operator==(const TableState&) const;

  std::string game_id;
  // Null until the game is installed. Its options and states are then raw JSON, and nothing can be played.
  const Game* game = nullptr;
  People people;
  Roster roster;
  ChairId next_chair = 1;
  // A dealer was chosen in the roster since the last deal, and « Rejouer » will take that one.
  bool is_dealer_chosen = false;
  TableRules rules;
  // The first is on show, and the others wait, latest first: ordinary matches, and at most one day's deal.
  std::vector<Referee> matches;
  int deals = 0;
  Revision revision = 0;
  // The seats whose concurrent moves made the latest revisions, oldest first.
  std::vector<int> concurrent_movers;
  // The evening ended while the game was not installed, so its allowances are out of date.
  bool has_stale_allowances = false;
};

// An ordinary match that can be resumed, as a spectator sees it.
struct UnfinishedMatch {
  std::vector<Player> players;
  Data view;
  // A new match would take its place.
  bool is_next_to_go = false;
};

// Whether these rows could be that table's roster. It accepts any value.
bool is_valid_roster(const TableState& state, const Roster& roster);

// People in seats, their rules, and a referee for their match. The same table runs on a device and in a room.
// It is a plain value that reads no clock. An edit that returns false, or a refused move, has changed
// nothing.
class Table {
 public:
  explicit Table(const Game& game);
  // Accepts any value. Empty unless every invariant holds; a table that opens is safe to play on.
  static std::optional<Table> open(TableState state);

  const TableState& state() const { return state_; }
  const Game& game() const { return *state_.game; }
  const GameTraits& traits() const { return game().traits; }
  bool operator==(const Table& other) const { return state_ == other.state_; }
  // Rises with each change that `view` could show.
  int change_count() const { return change_count_; }
  TableView view() const;

  // table_roster.cpp: who plays the next match. A match under way keeps its own players.

  const Roster& roster() const { return state_.roster; }
  // The roster as the next match will seat it.
  Lineup lineup() const { return line_up(roster(), people()); }
  bool can_add_player() const { return std::ssize(roster()) < traits().max_players; }
  bool add_player(std::optional<Level> bot = std::nullopt);
  bool remove_player(int row);
  bool move_player(int from, int to);
  bool rename_player(int row, std::string_view typed);
  // `emoji` is one of kEmoji. Whoever had it takes this row's old one.
  bool set_emoji(int row, std::string_view emoji);
  // False for the last person.
  bool set_bot(int row, std::optional<Level> bot);
  bool set_dealer(int row);
  // The row that deals the next match: the one chosen, or after a finished match, the next in turn.
  int next_dealer() const;
  // Applies at once to the match under way.
  bool set_abstains(int row, bool abstains);
  // A new name typed over someone who has a total. If nobody is asked, it counts as the same person.
  std::optional<Renaming> open_renaming() const { return find_renaming(roster(), people(), lineup()); }
  bool answer_renaming(bool same_person);

  // table_people.cpp: who is who, and the seats of the match on show.

  const People& people() const { return state_.people; }
  // Who a typed name is: someone at the table, of the evening or on the roster, or else a newcomer.
  Player who_is(std::string_view name) const;
  // The same for a latecomer, whose name is numbered if a seated player has it.
  Player arrival(std::string_view name) const;
  // `who` comes from `who_is`. These two apply at once to the match under way.
  void set_abstains(const Player& who, bool abstains);
  // They have drunk that many sips tonight at other tables. False unless that is more than before.
  bool count_elsewhere(const Player& who, int sips);
  // People who left are included.
  std::vector<Standing> standings() const;
  void new_evening();
  // Seats a latecomer. A known name brings its total and « Ne boit pas », and gets its old seat back.
  MoveResult join(std::string_view name, std::optional<bool> abstains = std::nullopt);
  // Gives a seat, with its hand and its scores, to the person in that row.
  void give_seat(int seat, int row);
  void set_absent(int seat, bool is_absent);
  // Its chair has left the roster.
  bool is_vacant(int seat) const;
  // How many people the match's next round would seat.
  int count_seated_people() const;

  // table.cpp: the rules, the deals and the moves.

  const TableRules& rules() const { return state_.rules; }
  // False if they are invalid. Most options wait for the next deal.
  bool set_rules(const TableRules& rules);
  // The next match, or the one under way, is played with alcohol.
  bool counts_sips() const;

  // These describe the match on show. With none, there is no player, and the stage is Over.
  const Referee* referee() const;
  const std::vector<Player>& players() const;
  Stage stage() const;
  bool is_playing() const { return stage() == Stage::Playing; }
  // These three need a match on show: the options that it was dealt with, and Game's answers of the same
  // names.
  Data options_in_play() const;
  int turn() const;
  Score round_result() const;
  bool is_daily() const;

  // Seats the roster afresh. An unfinished match waits behind it, if the game keeps several.
  MoveResult deal(Seeds seeds);
  // The other deals replace the latest match of their kind.
  // « Rejouer »: the roster and the rules as they now stand, and the next seat first.
  MoveResult replay(Seeds seeds);
  // With the match's own players and rules, and the next seat first.
  MoveResult deal_next_round(Seeds seeds);
  // Calls whichever of the three functions above comes next.
  MoveResult deal_next(Seeds seeds);
  // That many of the roster's people without their names, and newcomers if it is shorter. A roster with no
  // name in it becomes those players.
  MoveResult deal_unnamed(int count, Seeds seeds);
  // The roster's first person against a computer, with no clock.
  MoveResult deal_daily(Day day, Level rival, const Data& options, Seeds seeds);
  // Leaves the roster alone. Guests need no id or emoji, and are known again by their names.
  MoveResult deal_to_guests(Roster guests, Seeds seeds, const Data& script = {});
  void sort_hands();
  // Forgets every match. Sips already drunk stay in the evening.
  void abandon();
  void note_end_seen();
  void note_advice();

  Revision revision() const { return state_.revision; }
  // The earliest revision on which that seat's move is still taken.
  Revision oldest_revision(int seat) const;
  // Makes every move that is on its way stale.
  void next_revision();
  // A person's move.
  MoveResult submit(int seat, Revision seen, std::string_view move);
  // Plays for the first seat to move, with no question asked: for moves out of turn, and for the console.
  MoveResult play(std::string_view move);
  MoveResult play(const Move& move);
  MoveResult tick(int elapsed_ms);
  // In place of `tick` while a computer's thinking is done elsewhere. `plan` is empty until it is done.
  void await_plan(int elapsed_ms, std::vector<std::string> plan = {});
  void hurry(bool hurried);
  bool reorder_hand(int seat, const Cards& hand);
  // The view of a seat or a spectator, with `events` less their secrets.
  Update update_for(int seat, std::vector<Data> events = {}, int history_from = 0) const;
  // Takes from `other` whatever time alone has changed, short of a whole second of the clock.
  void copy_timers(const Table& other);

  // table_matches.cpp: the matches that wait.

  // An ordinary match is under way or waits for its next round, on show or not.
  bool is_unfinished() const { return !unfinished_places().empty(); }
  // The day of an unfinished day's deal, on show or not.
  std::optional<Day> unfinished_day() const;
  // Brings the day's deal, or the latest ordinary match, back on show if it is waiting.
  void turn_to(bool daily);
  // Latest first. The next two functions take an index in this list, and ignore any other.
  std::vector<UnfinishedMatch> unfinished_matches() const;
  void resume(int index);
  void forget(int index);

 protected:
  explicit Table(TableState state) : state_(std::move(state)) {}
  void note_roster_edit();

  TableState state_;

 private:
  Referee& match();
  // These give places in TableState::matches; -1 for none.
  int latest_place(bool daily) const;
  std::vector<int> unfinished_places() const;
  int place_next_to_go() const;
  void bring_back(int place);
  PersonId id_for_new_row();
  // The evening's person for an answer of `who_is`, added if they are new.
  Person& admit(const Player& who);
  std::vector<Player> seat_players(Roster& rows);
  Referee new_match(std::vector<Player> players, int first_seat) const;
  // `replaced` is the place of the match that makes way.
  MoveResult start(Referee next, Seeds seeds, int replaced, const Deal& deal);
  void begin_round(Referee next, Seeds seeds, int people, int replaced);
  void put_on_show(Referee next, int replaced);
  MoveResult play(int seat, const Move& move);
  void note_move(int seat, const MoveResult& result);
  void follow_seat_change(const Move& move);
  void apply_care();
  void update_allowances();

  int change_count_ = 0;
};

}  // namespace cartes
