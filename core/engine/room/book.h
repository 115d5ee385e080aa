#pragma once

#include "people/evening.h"
#include "table/game.h"

// What a family table remembers for years: its matches, its words and its day's deals. All of it is bounded.
namespace cartes::room {

inline constexpr int kMatchesKept = 100;
inline constexpr int kBookPlayersKept = 24;
inline constexpr int kWordsKept = 50;
inline constexpr int kDailiesKept = 7;
// People come and go, so a day may have more results than the table has chairs.
inline constexpr int kDailyResultsKept = 12;

struct DailyScore {
  bool has_won = false;
  int points = 0;
  int turns = 0;

  bool operator==(const DailyScore&) const = default;
};

struct Book {
  // How often a player finished ahead of that rival, and level with them.
  struct Duel {
    int rival = 0;
    int ahead = 0;
    int level = 0;

    bool operator==(const Duel&) const = default;
  };

  // A player is known by name. Their figures cover every match, kept or not.
  struct Tally {
    int id = 0;
    std::string name;
    std::string emoji;
    bool is_computer = false;
    int matches = 0;
    int wins = 0;
    std::int64_t points = 0;
    std::vector<Duel> duels;

    Duel against(int rival) const;
    bool operator==(const Tally&) const = default;
  };

  struct Row {
    int player = 0;
    int total = 0;
    bool has_won = false;

    bool operator==(const Row&) const = default;
  };

  struct Entry {
    Seconds ended_at = 0;
    Data options;
    int rounds = 0;
    std::vector<Row> rows;  // In the order of the seats.

    bool operator==(const Entry&) const = default;
  };

  struct Word {
    // The last two are the table's own notices. In `Recovery`, `name` gave the seat of `text` to a new
    // device.
    enum class Kind : std::uint8_t { Said, Recovery, Left };

    int id = 0;
    Kind kind = Kind::Said;
    ChairId chair = kNoChair;
    std::string name;
    std::string emoji;
    std::string text;
    Seconds at = 0;

    bool operator==(const Word&) const = default;
  };

  struct DailyResult {
    ChairId chair = kNoChair;
    std::string name;
    std::string emoji;
    // Empty for a reader who has yet to play that deal.
    std::optional<DailyScore> score;

    bool operator==(const DailyResult&) const = default;
  };

  // The first result fixes the day's options, so that all play the same deal.
  struct Daily {
    Day day = 0;
    Data options;
    std::vector<DailyResult> results;  // In the order played.

    const DailyResult* result_of(ChairId chair) const;
    bool operator==(const Daily&) const = default;
  };

  void add_match(const std::vector<Player>& seats, const Score& score, Data options, Seconds now);
  void add_word(Word word);
  // False if that chair has played that deal already.
  bool add_daily(Day day, const Data& options, const Player& player, DailyScore score);

  // These give null if there is none.
  const Tally* find_player(int id) const;
  const Daily* find_daily(Day day) const;
  int last_word() const { return words.empty() ? 0 : words.back().id; }
  // The words of others that came after word `read`.
  std::vector<Word> words_after(int read, ChairId reader) const;
  // Without the scores of the day's deals that this chair has yet to play.
  Book as_shown_to(ChairId reader) const;

  // It accepts any value.
  bool is_valid(const Game& game) const;
  bool operator==(const Book&) const = default;

  int match_count = 0;
  int last_player = 0;
  std::vector<Tally> players;  // Whoever played last comes last.
  // The rest are oldest first.
  std::vector<Entry> matches;
  std::vector<Word> words;
  std::vector<Daily> dailies;
};

// From 1, and shared in a tie. Wins come first, the quickest ahead; then losses, the lightest ahead.
int daily_rank(const Book::Daily& daily, const DailyScore& score);

}  // namespace cartes::room
