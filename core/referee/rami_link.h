#pragma once

#include "rami/advice/review.h"
#include "referee/link.h"

namespace cartes {

struct Rami {
  using View = rami::View;
  using Action = rami::Action;
  using Event = rami::Event;
  using Refusal = rami::Refusal;
};

class RamiLink : public Link<Rami> {
 public:
  // Time has passed with the table in sight. Returns the milliseconds until this must be called again.
  virtual std::optional<int> pass_time(int elapsed_ms) = 0;
  // A computer player on this device has yet to decide. Each `pass_time` then thinks one slice, and no more.
  virtual bool is_thinking() const { return false; }
  // Whether people's turns are on the clock. `view().clock_ms` follows it.
  virtual bool is_timed() const = 0;
  // Shortens the computer players' pauses, until a person's turn.
  virtual void hurry() = 0;
  // Keeps the hand in a new order. That is no move, so it is allowed at any time.
  virtual void reorder_hand(const Cards& hand) = 0;

  // Several people use this link. The view is then a bystander's from the end of a turn until `show_hand`,
  // and the clock waits.
  virtual bool is_shared() const = 0;
  // Takes the seat of the person whose turn it is.
  virtual void show_hand() = 0;
  virtual void hide_hand() = 0;

  // Every hand, with a lesson for the people who lost. Empty until the round is over.
  virtual std::vector<rami::FinalHand> final_hands() const = 0;
};

}  // namespace cartes
