#include "cards/lists.h"
#include "save/rami_fields.h"
#include "wire/fields.h"

namespace cartes::wire {
namespace {

void add_details(JsonOutput& json, const rami::View& view) {
  put(json, "hand", view.hand);
  put_each(json, "counts", view.seats, &rami::PublicSeat::cards);
  put(json, "clock_ms", view.clock_ms);
  put(json, "drawn", view.drawn);
  put(json, "undo", view.undo);
  put(json, "history", view.history);
  save::sparse_field(json, "rules", view.rules);
  save::sparse_field(json, "opening_melds", view.opening_melds);
  save::sparse_field(json, "taken", view.taken);
  save::sparse_field(json, "sheet", view.sheet);
  save::sparse_field(json, "dry", view.is_dry);
}

void get_view(JsonInput& json, Update<Rami>& update) {
  rami::View& view = update.view;
  save::field(json, "phase", view.phase);
  save::field(json, "turn", view.turn);
  save::field(json, "player", view.player);
  get_each(json, "opened", view.seats, &rami::PublicSeat::opened);
  save::field(json, "table", view.table);
  save::field(json, "discard", view.discard);
  save::field(json, "stock", view.stock);
  save::field(json, "owed", view.jokers_owed);
  save::field(json, "winners", view.winners);
  save::field(json, "hand", view.hand);
  get_each(json, "counts", view.seats, &rami::PublicSeat::cards);
  save::field(json, "clock_ms", view.clock_ms);
  save::field(json, "drawn", view.drawn);
  save::field(json, "undo", view.undo);
  save::field(json, "history", view.history);
  save::sparse_field(json, "rules", view.rules);
  save::sparse_field(json, "opening_melds", view.opening_melds);
  save::sparse_field(json, "taken", view.taken);
  save::sparse_field(json, "sheet", view.sheet);
  save::sparse_field(json, "dry", view.is_dry);
  for (rami::Position& position : view.undo) position.rules = view.rules;
  view.seat = update.seat;
  view.opened = has_index(view.seats, view.seat) && view.seats[view.seat].opened;
}

}  // namespace

void add_summary(JsonOutput& json, const rami::View& view) {
  put(json, "phase", view.phase);
  put(json, "turn", view.turn);
  put(json, "player", view.player);
  put_each(json, "opened", view.seats, &rami::PublicSeat::opened);
  put(json, "table", view.table);
  put(json, "discard", view.discard);
  put(json, "stock", view.stock);
  put(json, "owed", view.jokers_owed);
  put(json, "winners", view.winners);
}

void add_update(JsonOutput& json, const Update<Rami>& update) { put_update(json, update, add_details); }

std::optional<Update<Rami>> read_rami_update(std::string_view text) { return get_update(text, get_view); }

}  // namespace cartes::wire
