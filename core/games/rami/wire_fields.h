#pragma once

#include "cards/lists.h"
#include "rami/review/final_hands.h"
#include "rami/rules/view.h"
#include "rami/save_fields.h"

// A view and the final hands, as a room and the console give them. docs/console.md explains the fields.
namespace cartes::json {

// How the round stands. Every reply of the console holds these.
template <Json Archive>
void summary_fields(Archive& archive, rami::View& view) {
  field(archive, "phase", view.phase);
  field(archive, "turn", view.turn);
  field(archive, "player", view.player);
  column_field(archive, "opened", view.seats, &rami::PublicSeat::opened);
  field(archive, "table", view.table);
  field(archive, "discard", view.discard);
  field(archive, "stock", view.stock);
  field(archive, "owed", view.jokers_owed);
  field(archive, "winners", view.winners);
}

template <>
inline constexpr bool kIsObject<rami::View> = true;

// The reader has set `seat` already.
template <Json Archive>
void serialize(Archive& archive, rami::View& view) {
  summary_fields(archive, view);
  field(archive, "hand", view.hand);
  column_field(archive, "counts", view.seats, &rami::PublicSeat::cards);
  field(archive, "clock_ms", view.clock_ms);
  field(archive, "drawn", view.drawn);
  field(archive, "undo", view.undo);
  field(archive, "history", view.history);
  sparse_field(archive, "rules", view.rules);
  sparse_field(archive, "opening_melds", view.opening_melds);
  sparse_field(archive, "taken", view.taken);
  sparse_field(archive, "highest_opening", view.highest_opening);
  sparse_field(archive, "just_opened", view.has_just_opened);
  sparse_field(archive, "sheet", view.sheet);
  sparse_field(archive, "dry", view.is_dry);
  if constexpr (Archive::is_loading::value) {
    for (rami::Position& position : view.undo) position.rules = view.rules;
    view.opened = has_index(view.seats, view.seat) && view.seats[view.seat].opened;
  }
}

template <Json Archive>
void serialize(Archive& archive, rami::MissedTurn& missed) {
  field(archive, "played", missed.played);
  sparse_field(archive, "rules", missed.played.start.rules);
  field(archive, "points", missed.better.points);
  field(archive, "moves", missed.better.moves);
}

template <Json Archive>
void serialize(Archive& archive, rami::FinalHand& hand) {
  field(archive, "cards", hand.cards);
  field(archive, "points", hand.points);
  field(archive, "rank", hand.rank);
  field(archive, "lesson", hand.missed_turn);
  sparse_field(archive, "draws", hand.draws);
  sparse_field(archive, "opened_from", hand.opened_from);
}

}  // namespace cartes::json
