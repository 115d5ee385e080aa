#pragma once

#include "games/rami/table/card_motion.h"
#include "games/rami/table/choice_sheet.h"
#include "games/rami/table/hand_layout.h"
#include "games/rami/table/meld_layout.h"
#include "games/rami/table/selection.h"
#include "games/rami/text/messages.h"
#include "rami/assist/guidance.h"
#include "rami/assist/picking.h"
#include "rami/assist/recent_moves.h"

namespace cartes::screens {

// A table deals each hand sorted by suit.
inline bool looks_as_dealt(const rami::View& view, const Cards& hand) {
  return hand == rami::sorted_by_suit(hand) &&
         std::ranges::count(view.history, view.seat, &rami::Event::seat) == 0;
}

// The melds, the piles and one player's hand, for a real round, the tutorial and the puzzles. It turns taps
// and drags into actions, which its owner plays.
class Board {
 public:
  struct Handlers {
    // `order` is the hand's order after the move. Without it, the rules would remove the later of two twins.
    std::function<void(const rami::Action& action, const Cards& order)> play;
    std::function<void(const Cards& hand)> reorder;
    std::function<void(const std::string& why)> refuse;
  };

  Board(App& app, Handlers handlers) : app_(app), handlers_(std::move(handlers)) {}

  // Call this after any change to the round. See CardMotion for `source` and `sink`.
  void show(rami::View view, Rect source = {}, Rect sink = {});
  const rami::View& view() const { return view_; }
  const rami::RecentMoves& recent_moves() const { return recent_moves_; }
  // With players set, each meld shows its owner's avatar.
  void set_players(std::vector<Player> players) { players_ = std::move(players); }
  void set_empty_table_text(text::Phrase words) { empty_table_text_ = words; }
  // `Groups` only shows the hand's melds. `Quick` also picks one with a tap, and offers « Tout poser ».
  enum class Assist : std::uint8_t { None, Groups, Quick };
  void set_assist(Assist assist);
  CardMotion& motion() { return motion_; }

  // How a hint marks the cards that it plays from the hand.
  enum class HintStyle : std::uint8_t { None, Outline, Pick };
  // Highlights the target of a move, until any move is made. If it marks cards, the main button plays it.
  void show_hint(const rami::Action& move, HintStyle cards);
  bool is_hinted(const rami::Action& move) const { return hint_ == move; }
  // Whether a move was just refused, or the selection has a card that the advice does not play.
  bool departs_from_advice() const;
  // While a move awaits the referee's answer, its cards are raised and faded, and no other move can be made.
  void set_sending(bool sending) { is_sending_ = sending; }
  // After a time-out, the Curtain's button takes the place of the melds.
  void set_melds_hidden(bool hidden) { are_melds_hidden_ = hidden; }
  void clear_selection() { select({}); }
  // Shows a message in the status line until the next change.
  void warn(std::string words);

  void draw(const TableLayout& layout, bool enabled);
  // `idle` is shown when no card is selected.
  void draw_status(Rect box, const std::string& idle) const;
  // Offers the next thing to do.
  void draw_main_button(Rect box);
  void draw_sort_buttons(Rect by_runs, Rect by_sets);
  // Draws the button, and returns true, only if there is something to undo.
  bool draw_undo_button(Rect box);
  // Draws the cards in flight. Call it last, so that they are above everything.
  void draw_flights() const;

 private:
  struct Drag {
    int index = 0;
    ImVec2 position;
    ImVec2 travel;
  };

  // board.cpp: the melds and the piles.
  void refresh_cache();
  void refresh_groups();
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
  void draw_tray(int first) const;
  void draw_marks(int index, Rect box) const;
  void draw_owed_tag() const;
  int id_at(int index) const { return hand_.ids()[index]; }
  bool is_picked(int index) const;
  bool is_leaving(int index) const;
  bool is_owed(int index) const;
  bool hint_is(rami::ActionKind kind) const { return is_hint_lit_ && hint_ && hint_->kind == kind; }

  // board_moves.cpp: taps, drags and the moves that they make.
  bool is_my_turn() const {
    return view_.seat == view_.player && view_.phase != rami::Phase::Over && !is_sending_;
  }
  // Returns a function that is true once the round has changed, as after a time-out. A sheet that asks about
  // a move closes then.
  std::function<bool()> watch_for_change() const;
  void select(const Selection::Ids& ids);
  void attempt(const rami::Action& action);
  void play_queued();
  void lay_all();
  void undo();
  void play_main_move(rami::MainMove move);
  void choose(const rami::Choices& choices);
  void discard(const Cards& cards);
  void tap_card(int index);
  void touch_card(int index, const ui::Touch& touch);
  // Dragging a selected card carries the whole selection.
  Selection::Ids dragged_ids(int index) const {
    return is_picked(index) ? selection_.ids() : Selection::Ids{id_at(index)};
  }
  std::vector<int> dragged_indices(int index) const;
  std::optional<int> meld_at(ImVec2 point) const;
  void drop(const Drag& drag);
  void reorder(int from, ImVec2 point);

  App& app_;
  Handlers handlers_;
  rami::View view_;
  // Counts the views shown, leaving out those that only reorder the hand.
  int changes_ = 0;
  rami::TrackedHand hand_;
  // The cards of the move being played, and the one drawn this turn.
  Selection::Ids playing_;
  Selection::Ids drawn_;
  Selection selection_;
  CardMotion motion_;
  // The card whose tap picked the group that is selected, or 0.
  rami::TrackedHand::Id anchor_ = 0;
  // What is left to play of « Tout poser » or of its undo. A room takes one move at a time.
  rami::Actions queued_;
  // How many moves could be undone before and after the last « Tout poser ».
  std::array<std::size_t, 2> batch_{};
  Assist assist_ = Assist::Groups;
  rami::Hint hint_;
  HintStyle hint_style_ = HintStyle::None;
  Selection::Ids hinted_;
  std::vector<Player> players_;
  // Cached, because computing them in every frame is slow.
  std::vector<rami::Group> groups_;
  rami::Actions ready_;
  std::string gauge_;
  std::vector<std::string> card_hints_;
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

  // State of the current frame.
  TableLayout layout_;
  bool enabled_ = true;
  bool is_hint_lit_ = false;
  std::vector<HandSlot> slots_;
  std::vector<Rect> meld_boxes_;
  MeldGrid grid_;
  // While a card is dragged over the hand, the order that dropping it would give.
  Selection::Ids preview_;
  int meld_to_reveal_ = -1;
  double resized_at_ = 0;
  std::optional<Drag> drag_;
  std::optional<Rect> dragged_stock_;
  // A move changes the view, so it is deferred until the end of `draw`.
  Callback pending_move_;
};

}  // namespace cartes::screens
