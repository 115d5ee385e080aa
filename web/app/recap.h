#pragma once

#include "app/ranking.h"

namespace cartes::screens {

// The end of a game of any kind: its ranking, the evening's, « Rejouer » and « Partager ».
class Recap : public Screen {
 public:
  Recap(App& owner, SessionPtr session);
  void draw() final;
  std::vector<text::Topic> help_topics() const final { return game_.help(table(), true); }

  struct Tab {
    std::string name;
    // The heading of the shared text.
    std::string title;
    std::function<Ranking()> ranking;
    // If set, it draws the ranking in place of the usual rows. Its animations start at `since`.
    std::function<void(ui::List&, const Ranking&, double since)> draw;
  };

  virtual const char* title() const { return game_.recap_title(); }
  // The evening's tab comes last, from its second game on.
  virtual std::vector<Tab> tabs() const;

 protected:
  virtual Ranking of_game() const = 0;
  virtual Ranking of_evening() const = 0;
  virtual const char* replay_words() const { return text::replay(); }
  virtual void replay() { deal_again(); }
  virtual void share();
  virtual ScreenPtr players_screen() { return game_.setup(app); }
  // Called in each frame. If it returns true, the ranking is computed again.
  virtual bool has_changed() { return false; }
  // These two draw a game's own buttons, above the rows and under them.
  virtual void draw_offer(ui::List&) {}
  virtual void draw_extras(ui::List&) {}

  const TableView& table() const { return session_->table(); }
  void deal_again();

  // The names ranked first, or a count of them when they are many.
  static std::string leaders(const std::vector<RecapRow>& rows);
  static int count_leaders(const std::vector<RecapRow>& rows);

  const SessionPtr session_;

 private:
  void draw_ranking(Rect area, const Tab& tab);
  void draw_actions(Rect area);

  void draw_banner(Rect area) const;
  void confirm_new_evening();

  const TileLook& tile_;
  const GameEntry& game_;
  int tab_ = 0;
  std::optional<Ranking> shown_;
  double since_;
};

}  // namespace cartes::screens
