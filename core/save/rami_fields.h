#pragma once

#include "rami/rules/game.h"
#include "save/values.h"

// The saved form of a Rami round. A change here is a new format version.
namespace cartes::save {

template <>
inline constexpr std::string_view kWords<rami::Phase> = "draw play over";
template <>
inline constexpr std::string_view kWords<rami::EventKind> =
    "reshuffled drew took melded extended swapped discarded passed timed_out undid turn_started round_ended";

template <>
inline constexpr bool kIsRecord<rami::Action> = false;

// As the console writes it.
template <Json Archive>
void serialize(Archive& archive, rami::Action& move) {
  std::string text = to_text(move);
  archive(text);
  if constexpr (Archive::is_loading::value) {
    std::optional<rami::Action> parsed = rami::parse_action(text);
    JsonInput::expect(parsed.has_value());
    move = std::move(*parsed);
  }
}

template <>
inline constexpr bool kIsRecord<rami::Rules> = false;

// As the console's arguments.
template <Json Archive>
void serialize(Archive& archive, rami::Rules& rules) {
  std::string text = to_text(rules);
  archive(text);
  if constexpr (Archive::is_loading::value) {
    const std::optional<rami::Rules> parsed = rami::parse_rules(text);
    JsonInput::expect(parsed.has_value());
    rules = *parsed;
  }
}

template <Json Archive>
void serialize(Archive& archive, rami::ScoreSheet& sheet) {
  field(archive, "rows", sheet.rows);
  field(archive, "totals", sheet.totals);
  field(archive, "rounds", sheet.rounds);
}

template <Json Archive>
void serialize(Archive& archive, rami::Seat& seat) {
  field(archive, "hand", seat.hand);
  field(archive, "opened", seat.opened);
}

// Without its rules, which whatever holds it writes once.
template <Json Archive>
void serialize(Archive& archive, rami::Position& position) {
  field(archive, "hand", position.hand);
  field(archive, "table", position.table);
  field(archive, "opened", position.opened);
  field(archive, "owed", position.jokers_owed);
  sparse_field(archive, "opening_melds", position.opening_melds);
  sparse_field(archive, "taken", position.taken);
}

template <Json Archive>
void serialize(Archive& archive, rami::Event& event) {
  field(archive, "kind", event.kind);
  field(archive, "seat", event.seat);
  field(archive, "turn", event.turn);
  field(archive, "cards", event.cards);
  field(archive, "meld", event.meld);
}

template <Json Archive>
void serialize(Archive& archive, rami::PastTurn& past) {
  field(archive, "seat", past.seat);
  field(archive, "turn", past.turn);
  field(archive, "start", past.start);
  field(archive, "kept", past.points_left);
}

inline void share_rules(rami::Game& game) {
  for (rami::Position& position : game.undo) position.rules = game.rules;
  for (rami::PastTurn& past : game.past_turns) past.start.rules = game.rules;
}

template <Json Archive>
void serialize(Archive& archive, rami::Game& game) {
  field(archive, "seats", game.seats);
  field(archive, "table", game.table);
  field(archive, "discard", game.discard);
  field(archive, "stock", game.stock);
  field(archive, "player", game.player);
  field(archive, "turn", game.turn);
  field(archive, "phase", game.phase);
  field(archive, "owed", game.jokers_owed);
  field(archive, "drawn", game.drawn);
  field(archive, "undo", game.undo);
  field(archive, "history", game.history);
  field(archive, "past", game.past_turns);
  field(archive, "clock_ms", game.clock_ms);
  field(archive, "random", game.random.state);
  sparse_field(archive, "rules", game.rules);
  sparse_field(archive, "opening_melds", game.opening_melds);
  sparse_field(archive, "taken", game.taken);
  sparse_field(archive, "earlier", game.earlier_rounds);
  if constexpr (Archive::is_loading::value) share_rules(game);
}

}  // namespace cartes::save
