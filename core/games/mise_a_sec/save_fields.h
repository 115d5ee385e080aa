#pragma once

#include "json/fields.h"
#include "mise_a_sec/game.h"
#include "mise_a_sec/module.h"

// The saved form of a Mise à Sec game. A change here is a new format version.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<sec::Question> = "color higher between suit rank";
template <>
inline constexpr std::string_view kWords<sec::Choice> =
    "red black higher lower inside outside S H D C A 2 3 4 5 6 7 8 9 T J Q K";
template <>
inline constexpr std::string_view kWords<sec::Verdict> = "right wrong tie";
template <>
inline constexpr std::string_view kWords<sec::Phase> = "guess double give over pyramid claim show road";
template <>
inline constexpr std::string_view kWords<sec::Finale> = "off pyramid road both";
template <>
inline constexpr std::string_view kWords<sec::Claim::Result> = "open believed proved caught skipped";
template <>
inline constexpr std::string_view kWords<sec::Redo> = "closed open used";

template <Json Archive>
void serialize(Archive& archive, sec::Dares& dares) {
  field(archive, "own", dares.own);
  field(archive, "off", dares.off);
  sparse_field(archive, "added", dares.added);
}

template <Json Archive>
void serialize(Archive& archive, sec::PastAnswer& past) {
  field(archive, "player", past.player);
  field(archive, "round", past.round);
  field(archive, "verdict", past.verdict);
  field(archive, "winning", past.winning);
  field(archive, "left", past.left);
  sparse_field(archive, "near", past.is_near);
  sparse_field(archive, "doubled", past.doubled);
  sparse_field(archive, "void", past.is_taken_back);
  sparse_field(archive, "cards", past.cards);
  sparse_field(archive, "choice", past.choice);
}

template <Json Archive>
void serialize(Archive& archive, sec::Options& options) {
  field(archive, "rounds", options.rounds);
  field(archive, "double_or_nothing", options.double_or_nothing);
  field(archive, "rotating_dealer", options.rotating_dealer);
  field(archive, "carte_blanche", options.carte_blanche);
  field(archive, "progressive", options.progressive);
  field(archive, "aid", options.aid);
  field(archive, "limit", options.limit);
  field(archive, "sober", options.sober);
  sparse_field(archive, "dares", options.dares);
  sparse_field(archive, "finale", options.finale);
  sparse_field(archive, "along", options.along);
}

template <Json Archive>
void serialize(Archive& archive, sec::TableOptions& options) {
  serialize(archive, static_cast<sec::Options&>(options));
  sparse_field(archive, "unlocked", options.is_unlocked);
}

template <Json Archive>
void serialize(Archive& archive, sec::Seat& seat) {
  field(archive, "cards", seat.cards);
  field(archive, "score", seat.score);
  field(archive, "allowance", seat.allowance);
  field(archive, "dare", seat.dare);
  sparse_field(archive, "redrawn", seat.has_redrawn);
  sparse_field(archive, "first_round", seat.first_round);
  sparse_field(archive, "left", seat.has_left);
  sparse_field(archive, "flair", seat.flair);
}

template <Json Archive>
void serialize(Archive& archive, sec::Reveal& reveal) {
  field(archive, "choice", reveal.choice);
  field(archive, "card", reveal.card);
  field(archive, "verdict", reveal.verdict);
}

template <Json Archive>
void serialize(Archive& archive, sec::Drink& drink) {
  field(archive, "seat", drink.seat);
  field(archive, "amount", drink.amount);
  field(archive, "spared", drink.spared);
  field(archive, "starts_water_break", drink.starts_water_break);
}

template <Json Archive>
void serialize(Archive& archive, sec::Answer& answer) {
  field(archive, "round", answer.round);
  field(archive, "player", answer.player);
  field(archive, "dealer", answer.dealer);
  field(archive, "references", answer.references);
  field(archive, "guess", answer.guess);
  field(archive, "doubled", answer.doubled);
  field(archive, "drink", answer.drink);
}

template <Json Archive>
void serialize(Archive& archive, sec::Call& call) {
  field(archive, "seat", call.seat);
  field(archive, "choice", call.choice);
  field(archive, "flair", call.flair);
}

template <Json Archive>
void serialize(Archive& archive, sec::Claim& claim) {
  field(archive, "card", claim.card);
  field(archive, "claimant", claim.claimant);
  field(archive, "target", claim.target);
  field(archive, "result", claim.result);
  field(archive, "shown", claim.shown);
  field(archive, "place", claim.place);
  field(archive, "drink", claim.drink);
  sparse_field(archive, "last", claim.is_last);
}

template <Json Archive>
void serialize(Archive& archive, sec::Pyramid& pyramid) {
  field(archive, "cards", pyramid.cards);
  field(archive, "claims", pyramid.claims);
  field(archive, "replacement", pyramid.replacement);
}

template <Json Archive>
void serialize(Archive& archive, sec::RoadGuess& guess) {
  field(archive, "step", guess.step);
  field(archive, "covered", guess.covered);
  field(archive, "guess", guess.guess);
  field(archive, "drink", guess.drink);
}

template <Json Archive>
void serialize(Archive& archive, sec::Road& road) {
  field(archive, "cards", road.cards);
  field(archive, "guesses", road.guesses);
  field(archive, "higher", road.higher);
  field(archive, "lower", road.lower);
}

// A view on the wire has these too.
template <Json Archive>
void finale_fields(Archive& archive, sec::View& view) {
  sparse_field(archive, "unlisted", view.unlisted);
  sparse_field(archive, "pyramid", view.pyramid);
  sparse_field(archive, "ride", view.road);
  sparse_field(archive, "calls", view.calls);
}

template <Json Archive>
void serialize(Archive& archive, sec::Game& game) {
  field(archive, "options", game.view.options);
  field(archive, "seats", game.view.seats);
  field(archive, "phase", game.view.phase);
  field(archive, "round", game.view.round);
  field(archive, "dealer", game.view.dealer);
  field(archive, "player", game.view.player);
  field(archive, "out", game.view.out);
  field(archive, "last", game.view.last);
  field(archive, "deck", game.deck);
  field(archive, "random", game.random.state);
  sparse_field(archive, "redo", game.view.redo);
  sparse_field(archive, "story", game.view.history);
  sparse_field(archive, "skipped", game.skipped);
  finale_fields(archive, game.view);
  sparse_field(archive, "open_calls", game.calls);
  sparse_field(archive, "face_down", game.face_down);
  sparse_field(archive, "before_pyramid", game.before_pyramid);
  sparse_field(archive, "seen_dares", game.seen_dares);
}

}  // namespace cartes::json
