#pragma once

#include "games/rami/table/card_motion.h"
#include "games/rami/table/choice_sheet.h"
#include "games/rami/table/hand_layout.h"
#include "games/rami/table/meld_layout.h"
#include "games/rami/table/selection.h"
#include "rami/assist/guidance.h"
#include "rami/assist/recent_moves.h"

namespace cartes::screens {

// The melds, the piles and one player's hand, for a real round and for the tutorials.
// It turns taps and drags into actions, and leaves playing them to its owner.
class Board {
 public:
  struct Handlers {
    // `order` is the hand as the move should leave it, since the rules take the later of two twins.
    std::function<void(const rami::Action& action, const Cards& order)> play;
    std::function<void(const Cards& hand)> reorder;
    std::function<void(const std::string& why)> refuse;
  };

  Board(App& app, Handlers handlers) : app_(app), handlers_(std::move(handlers)) {}

  // Call it after any change to the round. See CardMotion for `source` and `sink`.
  void show(rami::View view, Rect source = {}, Rect sink = {});
  const rami::View& view() const { return view_; }
  const rami::RecentMoves& recent_moves() const { return recent_moves_; }
  // Each meld then bears its owner's face.
  void set_players(std::vector<Player> players) { players_ = std::move(players); }
  // What the felt says until a meld is laid.
  void set_empty_table_text(text::Phrase words) { empty_table_text_ = words; }
  CardMotion& motion() { return motion_; }

  // How a move's cards of the hand are shown.
  enum class HintStyle : std::uint8_t { None, Outline, Pick };
  // Lights what a move is played on, until a move is made.
  void show_hint(const rami::Action& move, HintStyle cards);
  bool is_hinted(const rami::Action& move) const { return hint_ == move; }
  // The player was refused a move, or has picked a card that the advice does not play.
  bool strays_from_advice() const;
  // While a move awaits its answer, its cards are shown on their way, and no other can be made.
  void set_sending(bool sending) { is_sending_ = sending; }
  // The melds are hidden while the curtain's button lies in their place.
  void set_melds_hidden(bool hidden) { are_melds_hidden_ = hidden; }
  void clear_selection() { select({}); }
  // Shows a message in the status line until the next change.
  void warn(std::string words);

  void draw(const TableLayout& layout, bool enabled);
  // `idle` is said when the player has picked nothing.
  void draw_status(Rect box, const std::string& idle) const;
  // The one action that the moment calls for.
  void draw_main_button(Rect box);
  // The two ways to sort the hand.
  void draw_sort_buttons(Rect by_runs, Rect by_sets);
  // True if there is something to undo.
  bool draw_undo_button(Rect box);
  // Last, above everything.
  void draw_flights() const;

 private:
  struct Drag {
    int index = 0;
    ImVec2 position;
    ImVec2 travel;
  };

  // board.cpp: what is seen.
  void describe_cards();
  std::vector<CardPlacement> placements() const;
  void place_melds(Rect content);
  void draw_melds();
  void paint_meld(int meld, int first_card) const;
  void meld_control(int meld);
  bool is_advised(int meld) const;
  void reveal_highlighted_meld();
  void reveal_meld(const ui::List& list);
  void draw_stock();
  void draw_discard(int first_card);

  // board_hand.cpp: the hand.
  CardPlacement place_in_hand(int index) const;
  int nearest_slot(ImVec2 point) const;
  void open_gap();
  void draw_hand();
  void draw_marks(int index, Rect box) const;
  void draw_owed_tag() const;
  int id_at(int index) const { return held_.ids()[index]; }
  bool is_picked(int index) const;
  bool is_leaving(int index) const;
  bool is_owed(int index) const;
  bool hint_is(rami::ActionKind kind) const { return hint_ && hint_->kind == kind; }

  // board_moves.cpp: what is done.
  bool is_my_turn() const {
    return view_.seat == view_.player && view_.phase != rami::Phase::Over && !is_sending_;
  }
  // For a sheet that asks about a move: true once the round has moved on, as after a time-out.
  std::function<bool()> watch_for_change() const;
  void select(const Selection::Ids& ids);
  void attempt(const rami::Action& action);
  void choose(const rami::Choices& choices);
  void discard(const Cards& cards);
  void touch_card(int index, const ui::Touch& touch);
  std::vector<int> dragged_indices(int index) const;
  std::optional<int> meld_at(ImVec2 point) const;
  void drop(const Drag& drag);
  void reorder(int from, ImVec2 point);

  App& app_;
  Handlers handlers_;
  rami::View view_;
  // Counts the views shown, leaving out those that only reorder the hand.
  int changes_ = 0;
  rami::TrackedHand held_;
  // The cards of the move being played, and the one drawn this turn.
  Selection::Ids playing_;
  Selection::Ids drawn_;
  Selection selection_;
  CardMotion motion_;
  rami::Hint hint_;
  Selection::Ids hinted_;
  std::vector<Player> players_;
  // Kept between frames, because working them out at every frame is slow.
  std::vector<rami::Group> groups_;
  rami::RecentMoves recent_moves_;
  std::vector<std::string> meld_names_;
  std::vector<std::string> card_names_;
  std::vector<ui::JokerRole> joker_roles_;
  std::vector<std::vector<float>> meld_offsets_;
  std::uint64_t table_hash_ = 0;
  std::string warning_;
  text::Phrase empty_table_text_ = text::table_is_empty;
  bool is_sending_ = false;
  bool are_melds_hidden_ = false;

  // Of this frame.
  TableLayout layout_;
  bool enabled_ = true;
  std::vector<HandSlot> slots_;
  std::vector<Rect> meld_boxes_;
  MeldGrid grid_;
  // While a card is dragged over the hand, the order that dropping it would give.
  Selection::Ids preview_;
  int meld_to_reveal_ = -1;
  double resized_at_ = 0;
  std::optional<Drag> drag_;
  std::optional<Rect> dragged_stock_;
  // A move changes the view, so it waits until the view has been drawn.
  Callback pending_;
};

}  // namespace cartes::screens
