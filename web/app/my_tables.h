#pragma once

#include "app/page.h"

namespace cartes::screens {

// « Mes tables », on the home screen.
class MyTables {
 public:
  // Call it in each frame, before the rest. It asks for news when the home screen comes up, then now and
  // again.
  void update(App& app);
  bool empty() const { return rows_.empty(); }
  float height(float width) const;
  void draw(App& app, Rect area) const;

 private:
  struct Row {
    std::string code;
    std::string name;
    // Whose turn it is, the scores and, if the server did not answer, how old that news is.
    std::vector<std::string> lines;
    bool is_my_turn = false;

    float height(float width) const;
  };

  static Row read_row(std::string_view line);

  std::vector<Row> rows_;
  std::pair<int, bool> edition_{-1, false};
  bool has_asked_ = false;
  double shown_at_ = 0;
  double asked_at_ = 0;
};

// What a family table is called, even if nobody has named it.
std::string table_name(std::string_view name, std::string_view code);

}  // namespace cartes::screens
