#pragma once

#include "mise_a_sec/game.h"

namespace cartes::sec {

// Applies an action that `check` has accepted, and collects its events.
struct Runner {
  Game& game;
  View& view = game.view;
  std::vector<Event> events = {};

  // game.cpp: what every part of a game needs.
  void shuffle_new_deck();
  // Takes the deck's next card. With an `event`, it also tells of that card.
  Card draw(std::optional<Event> event = {});
  // Has the seat drink what it may of `due`.
  Drink drink(int seat, int due);
  void cancel(const Drink& drink);
  void call(int seat, Choice choice);
  // Call it before the card leaves the deck.
  void settle_calls();
  void open_redo();
  void end_game();
  void join(int seat);
  void leave(int seat);
  void skip();
  void abstain(int seat);
  void take_back();

  // rounds.cpp
  void begin_round();
  void begin_turn(int player);
  // The next seat whose turn is still to come in this round, or the dealer.
  int next_after(int seat) const;
  void end_turn();
  Reveal reveal(Event::Kind kind, Choice choice);
  void guess(Choice choice);
  void double_on(Choice color);
  void win();
  void settle(int seat, int due);
  void take_back_turn();

  // pyramid.cpp
  void begin_pyramid();
  void turn_hands_down();
  void flip();
  void claim(int seat, int target);
  void challenge();
  void show(int place);
  void close_claim(Claim::Result result);

  // road.cpp
  // It ends the game instead, if there is no road or no rider.
  void begin_road();
  void ride(Choice choice);
  void take_back_ride();

  // dare_draw.cpp
  void hand_out_dares();
  void redraw(int seat);
  void give_dare(int seat, const std::vector<int>& shuffled);
};

// Brings the figures that a view keeps about the deck up to date.
void count_deck(Game& game);

}  // namespace cartes::sec
