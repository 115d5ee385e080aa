#pragma once

#include "games/mise_a_sec/screens.h"

namespace cartes::screens {

// Shows a Mise à Sec game a step at a time, for the real game and for the tutorial.
class SecStage {
 public:
  enum class Step { HandOver, Question, DoubleCall, Reveal, Finished };

  // It also shows the turns that are played on other phones.
  SecStage(App& app, SessionPtr session, bool is_resumed);

  void set_as_tutorial() { is_tutorial_ = true; }
  void draw(Rect body);
  const sec::View& view() const { return link_.view(); }
  sec::Link& link() { return link_; }
  Step step() const { return step_; }
  // The double is being called, or its card is on show.
  bool is_doubling() const {
    return step_ == Step::DoubleCall || (step_ == Step::Reveal && view().last->doubled);
  }
  // False while a card is still turning.
  bool is_settled() const { return settled_; }
  // The round, dealer and player on show. During a result, the game itself is already at the next turn.
  sec::Answer moment() const;
  // The stake of the turn on show, unless a limit or « Ne boit pas » could cut it.
  std::optional<int> whole_stake() const;

 private:
  const TableView& table() const { return link_.session()->table(); }

  // stage.cpp: from step to step.
  void go(Step step);
  void act(const sec::Action& action);
  void receive();
  void follow_table(const sec::View& earlier);
  void settle();
  double suspense() const;
  // Moves on by itself, when nobody has to take the phone.
  bool is_hands_free() const {
    return table().plays_all_seats() && !is_tutorial_ && app_.settings().phone_in_middle;
  }
  void go_after(double since, double seconds, Step next);
  float actions_height() const;
  void draw_follow_up(Rect actions);
  void draw_waiting(Rect actions, double since, Step next);

  // stage_scenes.cpp: what each step shows.
  void draw_hand_over(Rect stage, Rect actions);
  void draw_question(Rect stage, Rect actions);
  void draw_double(Rect stage, Rect actions);
  void draw_reveal(Rect stage);
  void draw_outcome(Rect box) const;

  static const sec::Reveal& latest(const sec::Answer& answer) {
    return answer.doubled ? *answer.doubled : answer.guess;
  }
  static constexpr double kFlip = 0.36;
  // The turn under way is played on this phone; and is its owner's, so that it need not be passed.
  bool is_ours() const { return table().may_move; }
  bool is_owners() const { return players_[view().player].chair == table().you && !table().only_watches(); }
  bool is_passed() const {
    return is_ours() && !is_owners() && link_.presence(view().player) != Presence::Away;
  }
  // The name that draw_references shows; empty for this phone's own cards.
  std::string holder_of(int seat) const;
  // The offline phone that holds up the turn, when it is the leader's and not the player's own.
  const Chair* awaited_leader() const;
  const char* take_turn_words() const;
  std::string hand_over_words() const;
  std::string result_words() const;

  App& app_;
  sec::Link link_;

  const std::vector<Player>& players_;
  Step step_ = Step::HandOver;
  double since_ = 0;
  bool settled_ = true;
  double settled_at_ = -1e9;
  // The view before the last move, so that the scores do not give the card away while it turns.
  sec::View before_;
  // Events that are told later: with the next question, and once the card is seen.
  bool references_drawn_ = false;
  bool new_deck_ = false;
  bool is_tutorial_ = false;
  std::string reaction_;
};

}  // namespace cartes::screens
