#pragma once

#include <doctest/doctest.h>

#include "positions.h"

namespace cartes::rami {

inline std::string verdict(std::optional<Refusal> refusal) {
  return std::string(refusal ? name_of(*refusal) : "ok");
}

// Plays moves such as "draw; discard 9S". All but the last must be legal; returns the last one's verdict.
inline std::string run(Game& game, std::string_view script) {
  std::string last = "ok";
  for (const auto move : split(script, ';')) {
    INFO(std::string(move));
    REQUIRE(last == "ok");
    const Game before = game;
    last = verdict(apply(game, parse_action(move).value()).refusal);
    REQUIRE(is_valid(game));
    REQUIRE((game == before) == (last != "ok"));
  }
  return last;
}

// Plays the script on the position that `setup` describes, starting after the draw.
inline std::string run(const std::string& setup, std::string_view script) {
  Game game = game_from("phase=play " + setup);
  return run(game, script);
}

inline Game after(const std::string& setup, std::string_view script) {
  Game game = game_from(setup);
  REQUIRE(run(game, script) == "ok");
  return game;
}

inline std::string text(const Cards& cards) { return cartes::to_text(cards); }

}  // namespace cartes::rami
