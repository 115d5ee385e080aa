#pragma once

#include "app/player_sheet.h"

namespace cartes::screens {

// The players of a set-up screen: names, emoji and order. Each game derives from it to add their roles.
class RosterList {
 public:
  RosterList(App& app, GameId game) : app_(app), game_(game) {}
  virtual ~RosterList() = default;
  void draw(Rect area);

 protected:
  // The width of a row's role button, except on a narrow phone.
  virtual float role_width() const = 0;
  virtual void draw_role(Rect box, int seat, const Player& shown) = 0;
  // The buttons under the list. True if one of them added a player.
  virtual bool draw_additions(Rect row) = 0;
  // What scrolls with the list, under it.
  virtual void draw_options(ui::List&) {}
  // The note above the list while a game is under way.
  virtual const char* next_game_note() const { return text::list_is_for_next_game(); }
  // The tag under a name, before the evening's total.
  virtual std::string tag_of(const Player&) const { return {}; }
  virtual PlayerRow sheet_row() const { return {}; }

  // A row that brings back the last other group, if there is one.
  void draw_earlier_group(ui::List& list);

  LocalTable& table() const { return app_.table(game_); }

  App& app_;

 private:
  struct Note {
    std::string words;
    ui::Color color = ui::kGold;
  };

  void draw_row(Rect row, int seat, const Player& shown, const Note& note);
  void draw_avatar(Rect box, int seat, const Player& shown);
  void draw_name(Rect box, int seat, const Player& shown);
  Note note_for(int seat, const Player& shown) const;
  void follow_drag();

  GameId game_;
  Lineup lineup_;
  std::vector<Rect> rows_;
  // The seat being dragged, and where the finger is.
  int dragged_ = -1;
  float finger_y_ = 0;
  int removed_ = -1;
  int frames_to_reveal_ = 0;
};

}  // namespace cartes::screens
