#pragma once

#include "mise_a_sec/finale.h"
#include "mise_a_sec/save_fields.h"

// A view and an event, as a room and the console give them. docs/console.md explains the fields.
namespace cartes::json {

template <>
inline constexpr std::string_view kWords<sec::Event::Kind> =
    "round_began turn_began reference_drawn revealed double_revealed drank water_break new_deck over joined "
    "left skipped abstained taken_back redrew pyramid_began flipped claimed challenged shown replaced "
    "road_began";

template <Json Archive>
void serialize(Archive& archive, sec::Event& event) {
  using enum sec::Event::Kind;
  field(archive, "kind", event.kind);
  field(archive, "seat", event.seat);
  const bool is_judged = event.kind == Revealed || event.kind == DoubleRevealed || event.kind == Shown;
  if (is_judged || event.kind == ReferenceDrawn || event.kind == Flipped || event.kind == Replaced)
    field(archive, "card", event.card);
  if (is_judged) field(archive, "verdict", event.verdict);
  if (event.kind == Drank || event.kind == RoundBegan || event.kind == TakenBack || event.kind == Flipped)
    field(archive, "amount", event.amount);
  if (event.kind == Drank) field(archive, "spared", event.spared);
}

// What follows from a view, for a program that does not know the rules. It is never read back.
inline void derived_fields(Input&, const sec::View&) {}
inline void derived_fields(Output& archive, const sec::View& view) {
  std::vector<int> on_break;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (on_water_break(view, seat)) on_break.push_back(seat);
  }
  derived_field(archive, "left", cards_left(view));
  if (const std::vector<sec::Odds> chances = odds(view); !chances.empty()) {
    archive.name("odds");
    archive.begin_object();
    for (const auto [choice, winning] : chances)
      derived_field(archive, std::string(to_text(choice)).c_str(), winning);
    archive.end_object();
  }
  derived_field(archive, "question", question(view));
  derived_field(archive, "stake", stake(view));
  derived_field(archive, "water_break", on_break);
  if (view.options.aid) derived_field(archive, "out", view.out);
  if (view.phase == sec::Phase::Give) derived_field(archive, "candidates", candidates(view));
  if (view.road) {
    derived_field(archive, "road", view.road->cards);
    derived_field(archive, "step", step_of(*view.road));
    derived_field(archive, "misses", misses_of(*view.road));
  }
  if (view.phase != sec::Phase::Over) return;
  std::vector<int> ranks(view.seats.size());
  for (const auto [seat, rank] : ranking(view)) ranks[seat] = rank;
  derived_field(archive, "ranks", ranks);
}

// How the game stands. Every reply of the console holds these.
template <Json Archive>
void summary_fields(Archive& archive, sec::View& view) {
  field(archive, "phase", view.phase);
  int round = view.round + 1;
  field(archive, "round", round);
  Input::expect(round > 0);
  view.round = round - 1;
  field(archive, "dealer", view.dealer);
  field(archive, "player", view.player);
  column_field(archive, "cards", view.seats, &sec::Seat::cards);
  column_field(archive, "score", view.seats, &sec::Seat::score);
  column_field(archive, "gone", view.seats, &sec::Seat::has_left);
  column_field(archive, "flair", view.seats, &sec::Seat::flair);
  derived_fields(archive, view);
  if (view.phase == sec::Phase::Over) column_field(archive, "dares", view.seats, &sec::Seat::dare);
}

template <Json Archive>
void serialize(Archive& archive, sec::View& view) {
  summary_fields(archive, view);
  field(archive, "options", view.options);
  column_field(archive, "allowances", view.seats, &sec::Seat::allowance);
  field(archive, "seen", view.out);
  field(archive, "last", view.last);
  column_field(archive, "first_rounds", view.seats, &sec::Seat::first_round);
  column_field(archive, "redrawn", view.seats, &sec::Seat::has_redrawn);
  field(archive, "redo", view.redo);
  field(archive, "story", view.history);
  finale_fields(archive, view);
  sparse_field(archive, "callers", view.callers);
  sparse_field(archive, "own_call", view.own_call);
}

}  // namespace cartes::json
