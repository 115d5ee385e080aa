#pragma once

#include "goofspiel/goofspiel.h"
#include "json/fields.h"

namespace cartes::json {

template <>
inline constexpr std::string_view kWords<goofspiel::Event::Kind> = "bid shown";

template <Json Archive>
void serialize(Archive& archive, goofspiel::Options& options) {
  field(archive, "cards", options.cards);
}

template <Json Archive>
void serialize(Archive& archive, goofspiel::Event& event) {
  field(archive, "kind", event.kind);
  field(archive, "seat", event.seat);
  field(archive, "cards", event.cards);
}

template <Json Archive>
void serialize(Archive& archive, goofspiel::View& view) {
  field(archive, "options", view.options);
  field(archive, "hand", view.hand);
  field(archive, "bid", view.bid);
  field(archive, "prize", view.prize);
  field(archive, "to_bid", view.to_bid);
  field(archive, "scores", view.scores);
  field(archive, "shown", view.shown);
}

template <Json Archive>
void serialize(Archive& archive, goofspiel::Seat& seat) {
  field(archive, "hand", seat.hand);
  field(archive, "bid", seat.bid);
  field(archive, "score", seat.score);
}

template <Json Archive>
void serialize(Archive& archive, goofspiel::State& state) {
  field(archive, "options", state.options);
  field(archive, "seats", state.seats);
  field(archive, "prizes", state.prizes);
  field(archive, "shown", state.shown);
}

}  // namespace cartes::json
