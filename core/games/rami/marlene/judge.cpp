#include "rami/marlene/judge.h"

#include "rami/bots/shortlist.h"

namespace cartes::rami::marlene {
namespace {

constexpr std::size_t kGroupingsBeforeDraw = 3;

}  // namespace

Judge::Judge(const Outlook& outlook, const Knowledge& known, const BitPosition& position)
    : outlook_(outlook),
      position_(position),
      writer_(known, position, outlook.stakes, outlook.weights->guess) {
  static constexpr FirstSums kNothing{};
  add_inputs(*outlook_.weights, inputs(), 0, kSettingInputs, kNothing, setting_sums_);
}

void Judge::set_grouping(const Grouping& grouping) {
  writer_.write_grouping(grouping);
  add_inputs(*outlook_.weights, inputs(), kSettingInputs, kSettingInputs + kGroupingInputs, setting_sums_,
             grouping_sums_);
}

float Judge::value_from(int first, const FirstSums& start) {
  FirstSums sums;
  add_inputs(*outlook_.weights, inputs(), first, kInputCount, start, sums);
  units_ = second_layer(*outlook_.weights, sums);
  return outlook_.head.value_of(units_);
}

float Judge::value_after(CardMask discard) {
  writer_.write_discard(discard);
  return value_from(kSettingInputs + kGroupingInputs, grouping_sums_);
}

float Judge::value_of_going_out() {
  writer_.write_going_out();
  return value_from(kSettingInputs, setting_sums_);
}

float Judge::value_of(const Candidate& turn) {
  if (turn.goes_out) return value_of_going_out();
  set_grouping(turn.grouping());
  return value_after(turn.line.discard);
}

float Judge::value_of_drawing() {
  const Placements placements = placements_of(position_);
  Scratch<Grouping> groupings =
      shortlist(position_, placements, {.size = kGroupingsBeforeDraw, .has_discard = false});
  if (groupings.empty()) groupings.push_back({{}, position_.hand, 0, position_.jokers, 0, false});
  const auto rate = [&](const Grouping& grouping) {
    set_grouping(grouping);
    return value_after(0);
  };
  std::size_t best = 0;
  float value = rate(groupings.front());
  for (std::size_t index = 1; index < groupings.size(); ++index) {
    if (const float rated = rate(groupings[index]); rated > value) {
      best = index;
      value = rated;
    }
  }
  // The best is rated last, for `forecast` and `inputs`.
  return best + 1 == groupings.size() ? value : rate(groupings[best]);
}

}  // namespace cartes::rami::marlene
