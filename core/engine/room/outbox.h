#pragma once

#include <vector>

#include "room/frames.h"

namespace cartes::room {

// The requests of one phone that the room has not answered. They go one at a time, in order, and each is sent
// again until it is accepted or refused. Its text outlives a reload.
struct Outbox {
  struct Entry {
    // Its id is 0 until it is first sent.
    Request request;
    // The game that the player was looking at.
    int deal = 0;
  };

  // The first hello, while it asks for a chair and has no answer.
  std::optional<Request> hello;
  std::vector<Entry> entries;

  bool holds(Kind kind) const;
  // A request that repeats the last one is dropped, and newer rules replace those that are still unsent.
  void add(Request request, int deal);
  // Removes the first requests for as long as `state` settles them. Returns those that came too late.
  std::vector<Kind> settle(const State& state);
};

// Empty if nothing waits.
std::string write_outbox(const Outbox& outbox);
// Accepts any bytes.
Outbox read_outbox(std::string_view text);

}  // namespace cartes::room
