#include "save/sec_fields.h"
#include "wire/fields.h"

namespace cartes::save {

template <>
inline constexpr std::string_view kWords<sec::Event::Kind> =
    "round_began turn_began reference_drawn revealed double_revealed drank water_break new_deck over joined "
    "left skipped abstained taken_back redrew";

template <Json Archive>
void serialize(Archive& archive, sec::Event& event) {
  using enum sec::Event::Kind;
  field(archive, "kind", event.kind);
  field(archive, "seat", event.seat);
  const bool is_judged = event.kind == Revealed || event.kind == DoubleRevealed;
  if (is_judged || event.kind == ReferenceDrawn) field(archive, "card", event.card);
  if (is_judged) field(archive, "verdict", event.verdict);
  if (event.kind == Drank || event.kind == RoundBegan || event.kind == TakenBack)
    field(archive, "amount", event.amount);
  if (event.kind == Drank) field(archive, "spared", event.spared);
}

}  // namespace cartes::save

namespace cartes::wire {
namespace {

void add_odds(JsonOutput& json, const std::vector<sec::Odds>& chances) {
  if (chances.empty()) return;
  json.name("odds");
  json.begin_object();
  for (const auto [choice, winning] : chances) put(json, std::string(to_text(choice)).c_str(), winning);
  json.end_object();
}

void add_sec_details(JsonOutput& json, const sec::View& view) {
  put(json, "options", view.options);
  put_each(json, "allowances", view.seats, &sec::Seat::allowance);
  put(json, "seen", view.out);
  put(json, "last", view.last);
  put_each(json, "first_rounds", view.seats, &sec::Seat::first_round);
  put_each(json, "redrawn", view.seats, &sec::Seat::has_redrawn);
  put(json, "redo", view.redo);
  put(json, "story", view.history);
}

void get_sec_view(JsonInput& json, Update<Sec>& update) {
  sec::View& view = update.view;
  save::field(json, "phase", view.phase);
  save::field(json, "round", view.round);
  JsonInput::expect(view.round > 0);
  --view.round;
  save::field(json, "dealer", view.dealer);
  save::field(json, "player", view.player);
  get_each(json, "cards", view.seats, &sec::Seat::cards);
  get_each(json, "score", view.seats, &sec::Seat::score);
  if (view.phase == sec::Phase::Over) get_each(json, "dares", view.seats, &sec::Seat::dare);
  save::field(json, "options", view.options);
  get_each(json, "allowances", view.seats, &sec::Seat::allowance);
  save::field(json, "seen", view.out);
  save::field(json, "last", view.last);
  get_each(json, "gone", view.seats, &sec::Seat::has_left);
  get_each(json, "first_rounds", view.seats, &sec::Seat::first_round);
  get_each(json, "redrawn", view.seats, &sec::Seat::has_redrawn);
  save::field(json, "redo", view.redo);
  save::field(json, "story", view.history);
}

}  // namespace

void add_summary(JsonOutput& json, const sec::View& view) {
  std::vector<int> on_break;
  for (int seat = 0; seat < std::ssize(view.seats); ++seat) {
    if (on_water_break(view, seat)) on_break.push_back(seat);
  }
  put(json, "phase", view.phase);
  put(json, "round", view.round + 1);
  put(json, "dealer", view.dealer);
  put(json, "player", view.player);
  put_each(json, "cards", view.seats, &sec::Seat::cards);
  put_each(json, "score", view.seats, &sec::Seat::score);
  put(json, "left", cards_left(view));
  add_odds(json, odds(view));
  put(json, "question", question(view));
  put(json, "stake", stake(view));
  put(json, "water_break", on_break);
  put_each(json, "gone", view.seats, &sec::Seat::has_left);
  if (view.options.aid) put(json, "out", view.out);
  if (view.phase == sec::Phase::Give) put(json, "candidates", candidates(view));
  if (view.phase != sec::Phase::Over) return;
  std::vector<int> ranks(view.seats.size());
  for (const auto [seat, rank] : ranking(view)) ranks[seat] = rank;
  put(json, "ranks", ranks);
  put_each(json, "dares", view.seats, &sec::Seat::dare);
}

void add_update(JsonOutput& json, const Update<Sec>& update) { put_update(json, update, add_sec_details); }

std::optional<Update<Sec>> read_sec_update(std::string_view text) { return get_update(text, get_sec_view); }

}  // namespace cartes::wire
