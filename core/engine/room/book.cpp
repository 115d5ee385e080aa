#include "room/book.h"

#include "cards/lists.h"
#include "people/names.h"

namespace cartes::room {
namespace {

template <class List>
void keep_last(List& list, int count) {
  if (std::ssize(list) > count) list.erase(list.begin(), list.end() - count);
}

// Moves that player's tally to the end of the list, and returns its id.
int enrol(Book& book, const Player& player) {
  const auto known = std::ranges::find_if(book.players, [&](const Book::Tally& tally) {
    return tally.is_computer == player.bot.has_value() && name_key(tally.name) == name_key(player.name);
  });
  if (known == book.players.end()) {
    book.players.push_back({.id = ++book.last_player, .is_computer = player.bot.has_value()});
  } else {
    std::rotate(known, known + 1, book.players.end());
  }
  book.players.back().name = player.name;
  book.players.back().emoji = player.emoji;
  return book.players.back().id;
}

void add_row(Book::Tally& tally, const Book::Row& own, const std::vector<Book::Row>& rows) {
  add_to(tally.matches, 1);
  add_to(tally.wins, own.has_won ? 1 : 0);
  tally.points += own.total;
  for (const Book::Row& rival : rows) {
    if (&rival == &own) continue;
    auto duel = std::ranges::find(tally.duels, rival.player, &Book::Duel::rival);
    if (duel == tally.duels.end()) duel = tally.duels.insert(duel, {rival.player});
    add_to(duel->ahead, own.total < rival.total ? 1 : 0);
    add_to(duel->level, own.total == rival.total ? 1 : 0);
  }
}

// Whoever has not played for longest makes way. Their matches live on in the others' totals.
void forget_earliest_player(Book& book) {
  const int id = book.players.front().id;
  book.players.erase(book.players.begin());
  for (Book::Tally& tally : book.players)
    std::erase_if(tally.duels, [&](const Book::Duel& duel) { return duel.rival == id; });
  std::erase_if(book.matches, [&](const Book::Entry& match) {
    return std::ranges::count(match.rows, id, &Book::Row::player) > 0;
  });
}

std::pair<bool, int> daily_order(const DailyScore& score) {
  return {!score.has_won, score.has_won ? score.turns : score.points};
}

}  // namespace

Book::Duel Book::Tally::against(int rival) const {
  const auto found = std::ranges::find(duels, rival, &Duel::rival);
  return found == duels.end() ? Duel{rival} : *found;
}

const Book::DailyResult* Book::Daily::result_of(ChairId chair) const {
  const auto found = std::ranges::find(results, chair, &DailyResult::chair);
  return found == results.end() ? nullptr : &*found;
}

const Book::Tally* Book::find_player(int id) const {
  const auto found = std::ranges::find(players, id, &Tally::id);
  return found == players.end() ? nullptr : &*found;
}

const Book::Daily* Book::find_daily(Day day) const {
  const auto found = std::ranges::find(dailies, day, &Daily::day);
  return found == dailies.end() ? nullptr : &*found;
}

void Book::add_match(const std::vector<Player>& seats, const Score& score, Data options, Seconds now) {
  Entry match{now, std::move(options), score.rounds};
  for (int seat = 0; seat < std::ssize(seats); ++seat)
    match.rows.push_back({enrol(*this, seats[seat]), score.points[seat], contains(score.winners, seat)});
  for (const Row& row : match.rows)
    add_row(*std::ranges::find(players, row.player, &Tally::id), row, match.rows);
  add_to(match_count, 1);
  matches.push_back(std::move(match));
  keep_last(matches, kMatchesKept);
  while (std::ssize(players) > kBookPlayersKept) forget_earliest_player(*this);
}

void Book::add_word(Word word) {
  word.id = last_word() + 1;
  words.push_back(std::move(word));
  keep_last(words, kWordsKept);
}

bool Book::add_daily(Day day, const Data& options, const Player& player, DailyScore score) {
  auto daily = std::ranges::lower_bound(dailies, day, {}, &Daily::day);
  if (daily == dailies.end() || daily->day != day) daily = dailies.insert(daily, {day, options});
  if (daily->result_of(player.chair) != nullptr) return false;
  daily->results.push_back({player.chair, player.name, player.emoji, score});
  keep_last(daily->results, kDailyResultsKept);
  keep_last(dailies, kDailiesKept);
  return true;
}

std::vector<Book::Word> Book::words_after(int read, ChairId reader) const {
  std::vector<Word> unread = words;
  std::erase_if(unread, [&](const Word& word) { return word.id <= read || word.chair == reader; });
  return unread;
}

Book Book::as_shown_to(ChairId reader) const {
  Book shown = *this;
  for (Daily& daily : shown.dailies) {
    if (daily.result_of(reader) != nullptr) continue;
    for (DailyResult& result : daily.results) result.score.reset();
  }
  return shown;
}

bool Book::is_valid(const Game& game) const {
  const auto is_duel = [](const Duel& duel) { return is_total(duel.ahead) && is_total(duel.level); };
  const auto is_tally = [&](const Tally& tally) {
    return is_within(tally.id, 1, last_player) && find_player(tally.id) == &tally &&
           is_shown_name(tally.name) && is_total(tally.matches) && is_total(tally.wins) &&
           tally.points > -kCountLimit && tally.points < kCountLimit &&
           std::ranges::all_of(tally.duels, is_duel);
  };
  const auto is_match = [&](const Entry& match) {
    return game.is_valid_options(match.options) && std::ranges::all_of(match.rows, [&](const Row& row) {
             return find_player(row.player) != nullptr;
           });
  };
  const auto is_word = [](const Word& word) { return is_within(word.id, 1, INT32_MAX / 2); };
  const auto is_daily = [&](const Daily& daily) { return game.is_valid_options(daily.options); };
  return is_total(match_count) && is_within(last_player, 0, INT32_MAX / 2) &&
         std::ranges::all_of(players, is_tally) && std::ranges::all_of(matches, is_match) &&
         std::ranges::all_of(words, is_word) && std::ranges::all_of(dailies, is_daily) &&
         std::ranges::is_sorted(dailies, {}, &Daily::day);
}

int daily_rank(const Book::Daily& daily, const DailyScore& score) {
  return 1 + static_cast<int>(std::ranges::count_if(daily.results, [&](const Book::DailyResult& other) {
           return other.score && daily_order(*other.score) < daily_order(score);
         }));
}

}  // namespace cartes::room
