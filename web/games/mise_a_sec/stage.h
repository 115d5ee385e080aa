#pragma once

#include "app/extra_part.h"
#include "games/mise_a_sec/call_pad.h"
#include "games/mise_a_sec/finale/scene.h"

namespace cartes::screens {

// Shows a Mise à Sec game a step at a time, for the real game and for the tutorial.
class SecStage {
 public:
  enum class Step { HandOver, Question, DoubleCall, Reveal, Finale, Finished };

  // It also shows the turns that are played on other phones.
  SecStage(App& app, SessionPtr session, bool is_resumed);

  void set_as_tutorial() { is_tutorial_ = true; }
  // Takes the news. Call it in each frame, before anything else.
  void update();
  // The scoreboard, then the scene. A television draws its own scoreboard.
  void draw(Rect body);
  void draw_scene(Rect body);
  std::string title() const;
  // The view that the scores are read from, so that they do not give a card away while it turns.
  const sec::View& scores() const { return is_settled() ? view() : before_; }
  const sec::View& view() const { return link_.view(); }
  sec::Link& link() { return link_; }
  Step step() const { return step_; }
  // The double is being called, or its card is on show.
  bool is_doubling() const {
    return step_ == Step::DoubleCall || (step_ == Step::Reveal && view().last->doubled);
  }
  // False while a card is still turning.
  bool is_settled() const { return finale_ ? finale_->is_settled() : settled_; }
  // The round, dealer and player on show. During a result, the game itself is already at the next turn.
  sec::Answer moment() const;

 private:
  const TableView& table() const { return link_.session()->table(); }

  // stage.cpp: from step to step.
  void go(Step step);
  // The step that follows a settled answer.
  Step next_step() const;
  void act(const sec::Action& action);
  void receive();
  // False if the news is for the rounds.
  bool follow_finale(sec::View& earlier, const sec::Link::Received& news);
  void update_finale();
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

  static const sec::Reveal& latest(const sec::Answer& answer) {
    return answer.doubled ? *answer.doubled : answer.guess;
  }
  // The turn under way is played on this phone; and is its owner's, so that it need not be passed.
  bool is_ours() const { return table().may_move; }
  bool is_owners() const { return players_[view().player].chair == table().you && !table().only_watches(); }
  bool is_passed() const {
    return is_ours() && !is_owners() && link_.presence(view().player) != Presence::Away;
  }

  // stage_words.cpp
  // The stake of the turn on show, unless a limit or « Ne boit pas » could cut it.
  std::optional<int> whole_stake() const;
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
  // The view before the last move.
  sec::View before_;
  // Events that are told later: with the next question, and once the card is seen.
  bool references_drawn_ = false;
  bool new_deck_ = false;
  bool is_tutorial_ = false;
  std::string reaction_;
  CallPad calls_{link_};
  ExtraPart more_part_{kSecMorePart};
  ExtraPart finale_part_{"mise_a_sec_finale"};
  // Null outside Step::Finale, and until its code has come.
  std::unique_ptr<FinaleScene> finale_;
  bool is_on_road_ = false;
};

}  // namespace cartes::screens
