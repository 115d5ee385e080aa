#pragma once

#include "rami/rules/setup.h"

// The "go out in one turn" puzzles. Each is generated from its number, so it is the same on every device.
namespace cartes::rami {

// The parts of a puzzle. Its solution needs each of the swaps, and needs the table if there are extensions.
struct Difficulty {
  int melds = 0;
  int extensions = 0;
  int swaps = 0;
  int jokers = 0;  // in the hand from the start
};

inline constexpr int kPuzzlesPerDifficulty = 10;
inline constexpr std::array<Difficulty, 12> kDifficulties{{
    {1, 0, 0, 0},
    {2, 0, 0, 0},
    {1, 2, 0, 0},
    {2, 2, 0, 1},
    {3, 2, 0, 1},
    {0, 1, 1, 0},
    {1, 2, 1, 0},
    {2, 2, 1, 1},
    {0, 2, 2, 0},
    {1, 3, 2, 0},
    {1, 1, 3, 0},
    {0, 3, 4, 0},
}};
inline constexpr int kPuzzleCount = kPuzzlesPerDifficulty * static_cast<int>(kDifficulties.size());

// `number` starts at 0, with the easiest. Seat 0 has drawn, and the solver proves that it can go out.
Setup make_puzzle(int number);

}  // namespace cartes::rami
