#pragma once

#include "rami/bots/features.h"
#include "rami/marlene/value_network.h"

namespace cartes::rami::marlene {

// Writes the network's inputs: the features of the other levels, the ranks of the loose cards, what the
// rivals have shown, and how likely the next one is to want the discard.
class InputWriter : FeatureExtractor {
 public:
  InputWriter(const Knowledge& known, const BitPosition& position, const Stakes& stakes,
              const GuessModel& model);

  void write_grouping(const Grouping& grouping);
  // `discard` is 0 for a hand that has yet to draw.
  void write_discard(CardMask discard);
  // Replaces both.
  void write_going_out();

  const Inputs& inputs() const { return inputs_; }
  using FeatureExtractor::features;

 private:
  template <int Size>
  struct Part;

  void write_rules(Part<kSettingInputs>& part, const Stakes& stakes) const;
  void write_rivals(Part<kSettingInputs>& part) const;
  void write_loose(Part<kDiscardInputs>& part, CardMultiset loose) const;
  void write_danger(Part<kDiscardInputs>& part, CardMask discard) const;

  Inputs inputs_;
  // How many copies the next player is expected to hold, those known included.
  Odds next_holds_;
  CardMask likely_held_ = 0;
};

}  // namespace cartes::rami::marlene
