#pragma once

#include "app/page.h"

// A result, as it is shown and shared.
namespace cartes::screens {

struct RecapRow {
  int rank = 1;
  std::string emoji;
  std::string name;
  int amount = 0;
  // The amount with its unit, and the unit alone.
  std::string value;
  std::string unit;
  // A line under the name: a dare, a water break, points left.
  std::string note;
  // A hand, for a tab that draws its own rows.
  Cards cards;
};

struct StoryLine {
  std::string words;
  // With none, the line shows the back of a card.
  Cards cards;
};

struct Ranking {
  std::string headline;
  std::vector<RecapRow> rows;
  // What Marlène has to say.
  std::vector<std::string> remarks;
  // The best moments, which are shown under the rows, and shared with them.
  std::vector<StoryLine> story;
  // The first three stand on a podium.
  bool has_podium = false;
  int confetti = 0;
};

// Shares its text and its picture. Then call `offer_download` in each frame, for browsers that cannot share.
void share_ranking(App& app, const std::string& title, const Ranking& ranking);
void offer_download(App& app);

std::string in_words(const RecapRow& row);
// `grown` goes from 0 to 1 as the rows appear.
void draw_ranking_rows(ui::List& list, const Ranking& ranking, float grown);
void draw_story_line(Rect box, const StoryLine& line, float text_size);
// The faces of those ranked first, or the podium.
void draw_leaders(Rect area, const Ranking& ranking, double since);

}  // namespace cartes::screens
