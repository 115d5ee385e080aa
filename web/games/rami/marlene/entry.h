#pragma once

#include "games/rami/screens.h"

// What needs Marlène's network: the expert, the advice and the review. This folder is an extra part of the
// wasm, which `rami_marlene` gives once it has come.
namespace cartes::screens {

// A piece of advice, computed between frames.
class Counsel {
 public:
  struct Said {
    rami::Action move;
    std::string words;
    std::string aloud;
  };

  virtual ~Counsel() = default;
  // Returns true if more remains.
  virtual bool think() = 0;
  // Nothing until the thinking is done.
  virtual std::optional<Said> result() = 0;
};

struct RamiMarlene {
  std::unique_ptr<Counsel> (*advise)(const rami::View& view, const std::vector<Player>& players);
  ScreenPtr (*review)(App& app, const rami::Link& link);
};

// It also lets the experts of this device play.
const RamiMarlene& rami_marlene_entry();

// The level whose play the advice and the review answer.
inline Level opponent_among(const std::vector<Player>& players) {
  return strongest_bot(players).value_or(Level::Normal);
}

}  // namespace cartes::screens
