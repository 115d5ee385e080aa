#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/game_entry.h"
#include "app/screens.h"
#include "store/store.h"

namespace cartes::screens {

// The stack of screens, and what they share.
class App {
 public:
  explicit App(std::span<const GameEntry* const> games);
  // False if the frame must not be shown yet, because the save is still being read or written.
  bool draw();
  bool work() { return stack_.back()->work(); }

  // Whatever a screen changes in it is saved when the frame ends.
  Lobby& lobby() { return store_->lobby(); }
  store::Store& store() { return *store_; }

  std::span<const GameEntry* const> games() const { return games_; }
  const GameEntry& game(GameKind kind) const;

  // These take effect when the frame ends.
  void open(ScreenPtr screen);
  void close();
  void replace(ScreenPtr screen);
  // Closes all but the home screen, then opens `screen` unless it is null.
  void open_from_home(ScreenPtr screen);

  // The first download holds only the home screen and the set-ups. Any other screen is opened through these,
  // which wait for the rest if need be. Leaving the screen meanwhile cancels it.
  void when_loaded(Callback then);
  void open_when_loaded(ScreenPtr (*screen)(App&));

  // Gives the visit its turn in each frame, for as long as a screen keeps it.
  void watch(const VisitPtr& visit) { visit_ = visit; }

  const Screen& top() const { return *stack_.back(); }
  const ui::Theme& theme() const;
  // When the top screen came up.
  double opened_at() const { return opened_at_; }
  void toast(std::string message);
  // For this frame, toasts and a room's notices go below that part of the screen.
  void keep_clear(ui::Rect part);
  // Tells the page that embeds the game, if there is one.
  void finished(GameKind kind, bool tutorial);
  // Leaves a tutorial for that game's set-up.
  void play_for_real(GameKind kind);

 private:
  void start();
  void follow_pending_tap();
  const GameEntry* game_of_place() const;
  void note_place();
  void bring_owner_home();
  void await_code();
  void watch_storage();
  void draw_stack();
  void draw_toast(ui::Rect& area);
  void navigate();

  std::span<const GameEntry* const> games_;
  // Set if the address opened a tutorial. Nothing is then written to the save.
  std::optional<GameKind> tutorial_only_;
  // The page around that tutorial closes it, and opens the real game.
  bool parent_has_exits_;
  // Set if the address opened a room. The save is left to any other tab until the player goes home.
  std::string invited_to_;
  // Of the screen that a reload comes back to.
  std::string place_;
  bool is_owner_due_ = true;
  std::weak_ptr<Visit> visit_;
  std::unique_ptr<store::Store> store_ = store::make_store();
  std::vector<ScreenPtr> stack_;
  // At the end of the frame, the stack is cut to `kept_` screens, and `opening_` goes on top.
  std::size_t kept_ = 0;
  std::vector<ScreenPtr> opening_;
  Callback once_loaded_;
  int next_id_ = 0;
  std::vector<int> ids_;
  double opened_at_ = -1e9;
  double page_shown_at_ = -1e9;
  bool started_ = false;
  bool gave_way_to_tab_ = false;
  std::string toast_;
  double toast_at_ = 0;
  ui::Rect notices_;
};

}  // namespace cartes::screens
