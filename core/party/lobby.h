#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "evening/evening.h"
#include "party/game_kind.h"
#include "party/lineup.h"
#include "party/record.h"
#include "party/settings.h"
#include "rami/rules/rules_choice.h"
#include "referee/rami_link.h"
#include "referee/sec_link.h"

namespace cartes {

// Tells a link the time of day, which dates the moves of an evening.
using WallClock = Seconds (*)();

// One of each is kept, and either can be at the table.
enum class RamiGame : std::uint8_t { Match, Daily };

// The part of a Party that screens may use: all that surrounds the games, and a link to each.
// Nothing here can name a hidden card. An edit that returns false has changed nothing.
class Lobby {
 public:
  virtual ~Lobby() = default;

  virtual const Settings& settings() const = 0;
  virtual void set_settings(const Settings& settings) = 0;

  // Rosters. A game under way keeps its own players.

  virtual const Roster& roster(GameKind kind) const = 0;
  // The roster as the next game will seat it.
  virtual Lineup lineup(GameKind kind) const = 0;
  virtual bool can_add_player(GameKind kind) const = 0;
  // False for the last person of a table that also has computer players.
  virtual bool can_remove_player(GameKind kind, int seat) const = 0;
  virtual bool add_player(GameKind kind, std::optional<rami::Level> bot = std::nullopt) = 0;
  virtual bool remove_player(GameKind kind, int seat) = 0;
  virtual bool move_player(GameKind kind, int from, int to) = 0;
  virtual bool rename_player(GameKind kind, int seat, std::string_view typed) = 0;
  // `emoji` is one of kEmoji. Whoever had it takes this seat's old one.
  virtual bool set_emoji(GameKind kind, int seat, std::string_view emoji) = 0;
  // A new name typed over someone who has a total. If nobody is asked, it counts as the same person.
  virtual std::optional<Renaming> open_renaming(GameKind kind) const = 0;
  virtual bool answer_renaming(GameKind kind, bool same_person) = 0;

  // People.

  // Decides who a typed name is, for an arrival, a room's chair or this phone's owner: someone at the table,
  // of the evening or on the list, or else a newcomer. It brings their id and « Ne boit pas ».
  virtual Player who_is(GameKind kind, std::string_view name) const = 0;
  // The same for someone who arrives at Mise à Sec, and whose name is numbered if a player there has it.
  virtual Player arrival(std::string_view name) const = 0;
  // `who` comes from `who_is`. These two apply at once to the game under way.
  virtual void set_abstains(const Player& who, bool abstains) = 0;
  // They have drunk that many sips tonight at other tables. A lower figure than before changes nothing.
  virtual void count_elsewhere(const Player& who, int sips, Seconds drunk_at) = 0;
  virtual const Ledger& ledger(GameKind kind) const = 0;

  // Games of any kind.

  // Of the game under way or just over; empty if there is none.
  virtual std::vector<Player> players(GameKind kind) const = 0;
  // A new game would replace one. A match that waits for its next round counts, and a day's deal does not.
  virtual bool is_unfinished(GameKind kind) const = 0;
  virtual std::optional<GameKind> last_played() const = 0;
  // What « Reprendre la partie » opens: of the unfinished games, the one played last.
  virtual std::optional<GameKind> resumable() const = 0;

  // The evening.

  // Starts a new evening if twelve hours have passed, and returns true if so. Starts and moves do this too.
  virtual bool refresh(Seconds now) = 0;
  virtual void new_evening() = 0;
  // Of either game.
  virtual Seconds last_move() const = 0;
  // Mise à Sec games with at least one answer, or finished Rami rounds.
  virtual int games_tonight(GameKind kind) const = 0;
  bool shows_evening(GameKind kind) const { return is_evening_worth_showing(games_tonight(kind)); }
  // People who left are included. Mise à Sec ranks by sips or by points, as its current game counts.
  virtual std::vector<Standing> standings(GameKind kind) const = 0;

  // Mise à Sec. Starting a game replaces the one under way.

  // « Ne boit pas » applies at once to the game under way.
  virtual bool set_abstains(int seat, bool abstains) = 0;
  virtual bool set_dealer(int seat) = 0;
  // The row that deals the next game: the one chosen, or after a finished game, the next in turn.
  virtual int next_dealer() const = 0;
  // The latest group that played, if it is not the roster's. Null if there is none.
  virtual const Roster* earlier_group() const = 0;
  virtual void take_earlier_group() = 0;
  // Those of the next game.
  virtual const sec::Options& sec_options() const = 0;
  // Those of the game under way or just over; null if there is none.
  virtual const sec::Options* sec_options_in_play() const = 0;
  // False if they are invalid, or ask for carte blanche while it is locked.
  // The limit applies at once to the game under way; the rest waits for the next.
  virtual bool set_sec_options(const sec::Options& options) = 0;
  // The next game, or the one under way, is played with alcohol.
  virtual bool counts_sips() const = 0;
  virtual bool carte_blanche_unlocked() const = 0;
  // Switches it on for the next game, started or replayed. That game's first answer locks it again.
  virtual void unlock_carte_blanche() = 0;
  // The last game had carte blanche, and « Rejouer » would go on without it.
  virtual bool replay_loses_carte_blanche() const = 0;
  virtual sec::Outcome start_sec(std::uint64_t seed, Seconds now) = 0;
  // « Mode rapide »: four of the roster's people without their names, and newcomers if it is shorter.
  // A roster with no name in it becomes those four.
  virtual sec::Outcome start_quick_sec(std::uint64_t seed, Seconds now) = 0;
  // With the roster and the options as they now stand. The next seat deals.
  virtual sec::Outcome replay_sec(std::uint64_t seed, Seconds now) = 0;
  // The game is over, but the page may have closed before its last card was seen.
  virtual bool awaits_sec_recap() const = 0;
  virtual void note_sec_recap() = 0;
  // There must be a game. The link plays for whoever's turn it is, and must not outlive the lobby.
  virtual std::unique_ptr<SecLink> join_sec(WallClock clock) = 0;

  // Rami.

  virtual bool set_bot(int seat, std::optional<rami::Level> bot) = 0;
  // The rules of the next match, and the clock of the next round.
  virtual const rami::RulesChoice& rami_choice() const = 0;
  virtual bool set_rami_choice(const rami::RulesChoice& choice) = 0;
  // As the roster would play them.
  rami::Rules rami_rules() const { return rami_choice().for_people(count_people(roster(GameKind::Rami))); }
  // Whether the match's round under way or just over is on the clock.
  virtual bool is_rami_timed() const = 0;
  virtual void start_rami(std::uint64_t seed, Seconds now) = 0;
  // A new match, with the roster and the rules as they now stand. The next seat starts. If neither has
  // changed, a match with no end keeps its score sheet. False if there is no round.
  virtual bool replay_rami(std::uint64_t seed, Seconds now) = 0;
  // The match's next round, with its own players and rules. The next seat starts.
  virtual std::optional<rami::Refusal> deal_next_round(std::uint64_t seed, Seconds now) = 0;
  // The roster's first person against that day's rival, with no clock. False if the day is out of range.
  virtual bool start_daily(Day day, Seconds now) = 0;
  // If the round at the table is a day's deal.
  virtual std::optional<Day> rami_day() const = 0;
  // At the table or not.
  virtual std::optional<Day> unfinished_daily() const = 0;
  // Of the two, the one played last, unless only the other is unfinished.
  RamiGame rami_to_resume() const {
    return unfinished_daily() && (rami_day() || !is_unfinished(GameKind::Rami)) ? RamiGame::Daily
                                                                                : RamiGame::Match;
  }
  // Brings that game back to the table, if it is waiting.
  virtual void turn_to(RamiGame game) = 0;
  virtual const Record& record() const = 0;
  virtual void note_solved(int puzzle) = 0;
  // For someone who plays alone, and has beaten the roster's strongest level often enough.
  virtual std::optional<rami::Level> suggested_level() const = 0;
  // Gives the roster's strongest computer players that level.
  virtual void take_suggested_level() = 0;
  // Sorts each person's hand by suit, as a courtesy after a deal.
  virtual void sort_rami_hands() = 0;
  // There must be a round. The link serves all its people, and must not outlive the lobby.
  virtual std::unique_ptr<RamiLink> join_rami(WallClock clock) = 0;
};

}  // namespace cartes
