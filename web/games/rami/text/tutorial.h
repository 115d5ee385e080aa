#pragma once

#include <string_view>
#include <vector>

#include "games/rami/text/messages.h"
#include "rami/assist/lessons.h"
#include "rami/rules/setup.h"

// Marlène's tutorial: scripted deals, played on the real rules.
namespace cartes::text {

struct Exercise {
  std::string_view move;  // In the console's notation.
  std::string_view prompt;
  // Shown after a move that is legal, but not the one being taught.
  std::string_view correction;
};

struct Chapter {
  std::string title;
  std::string_view hand;
  std::string_view table;
  std::string_view discard;
  std::vector<Exercise> exercises;
  std::string_view praise;
  std::string_view rules;  // In the console's notation.
};

std::vector<Chapter> tutorial_chapters();
// lessons.cpp
Chapter lesson_chapter(rami::Lesson lesson);
// The learner holds seat 0.
rami::Setup setup_for(const Chapter& chapter);
rami::Action move_of(const Exercise& exercise);
// A set's cards may come in any order.
bool answers(const Exercise& exercise, const rami::Action& action);

}  // namespace cartes::text
