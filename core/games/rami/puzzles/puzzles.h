#pragma once

#include "rami/rules/setup.h"

// The puzzles « sors en un tour ». Each is made from its number, so a number is the same puzzle everywhere.
namespace cartes::rami {

// What a puzzle is built from. Going out needs each of its swaps, and the table if it has extensions.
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

// `number` is from 0, in rising order of grade. Seat 0 has drawn, and the solver proves that it can go out.
Setup make_puzzle(int number);

}  // namespace cartes::rami
