#pragma once

#include "rami/bots/planner.h"
#include "rami/marlene/inputs.h"

namespace cartes::rami::marlene {

// What one seat plays for, and with.
struct Outlook {
  Outlook(const Weights& learned, const Stakes& at_stake)
      : weights(&learned), stakes(at_stake), head(learned, at_stake) {}

  const Weights* weights;
  Stakes stakes;
  ValueHead head;
};

// Rates the turns from one position by the network. Its arguments must outlive it.
class Judge final : public Evaluator {
 public:
  Judge(const Outlook& outlook, const Knowledge& known, const BitPosition& position);

  void set_grouping(const Grouping& grouping) override;
  float value_after(CardMask discard) override;
  float value_of_going_out() override;
  float value_of(const Candidate& turn);
  // The value of drawing from the stock, for a position before the draw.
  float value_of_drawing();

  // These three describe the last thing rated.
  Forecast forecast() const { return forecast_of(*outlook_.weights, units_); }
  const Inputs& inputs() const { return writer_.inputs(); }
  const Features& features() const { return writer_.features(); }

 private:
  float value_from(int first, const FirstSums& start);

  const Outlook& outlook_;
  const BitPosition& position_;
  InputWriter writer_;
  FirstSums setting_sums_;
  FirstSums grouping_sums_;
  SecondUnits units_;
};

}  // namespace cartes::rami::marlene
