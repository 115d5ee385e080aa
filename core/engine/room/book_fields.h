#pragma once

#include "json/fields.h"
#include "room/book.h"

// The book, as it is stored and as a phone gets it.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<room::Book::Word::Kind> = "said recovery left";

template <Json Archive>
void serialize(Archive& archive, room::Book::Duel& duel) {
  field(archive, "rival", duel.rival);
  field(archive, "ahead", duel.ahead);
  field(archive, "level", duel.level);
}

template <Json Archive>
void serialize(Archive& archive, room::Book::Tally& tally) {
  field(archive, "id", tally.id);
  field(archive, "name", tally.name);
  field(archive, "emoji", tally.emoji);
  sparse_field(archive, "computer", tally.is_computer);
  field(archive, "matches", tally.matches);
  field(archive, "wins", tally.wins);
  field(archive, "points", tally.points);
  field(archive, "duels", tally.duels);
}

template <Json Archive>
void serialize(Archive& archive, room::Book::Row& row) {
  field(archive, "player", row.player);
  field(archive, "total", row.total);
  field(archive, "won", row.has_won);
}

template <Json Archive>
void serialize(Archive& archive, room::Book::Entry& match) {
  field(archive, "ended_at", match.ended_at);
  field(archive, "rules", match.options);
  field(archive, "rounds", match.rounds);
  field(archive, "rows", match.rows);
}

template <Json Archive>
void serialize(Archive& archive, room::Book::Word& word) {
  field(archive, "id", word.id);
  field(archive, "kind", word.kind);
  field(archive, "chair", word.chair);
  field(archive, "name", word.name);
  field(archive, "emoji", word.emoji);
  field(archive, "text", word.text);
  field(archive, "at", word.at);
}

template <Json Archive>
void serialize(Archive& archive, room::DailyScore& score) {
  field(archive, "won", score.has_won);
  field(archive, "points", score.points);
  field(archive, "turns", score.turns);
  if constexpr (Archive::is_loading::value) Input::expect(is_score(score.points) && is_total(score.turns));
}

template <Json Archive>
void serialize(Archive& archive, room::Book::DailyResult& result) {
  field(archive, "chair", result.chair);
  field(archive, "name", result.name);
  field(archive, "emoji", result.emoji);
  field(archive, "score", result.score);
}

template <Json Archive>
void serialize(Archive& archive, room::Book::Daily& daily) {
  field(archive, "day", daily.day);
  field(archive, "rules", daily.options);
  field(archive, "results", daily.results);
}

// Adds the book, as "book", to the open object.
template <Json Archive>
void book_field(Archive& archive, room::Book& book, const Game& game) {
  const Data options = game.blank(Game::Part::Options);
  archive.name("book");
  archive.begin_object();
  field(archive, "match_count", book.match_count);
  field(archive, "last_player", book.last_player);
  field(archive, "players", book.players);
  archive.name("matches");
  transfer_list(archive, book.matches, {.options = options});
  field(archive, "words", book.words);
  archive.name("dailies");
  transfer_list(archive, book.dailies, {.options = options});
  archive.end_object();
  if constexpr (Archive::is_loading::value) Input::expect(book.is_valid(game));
}

}  // namespace cartes::json
