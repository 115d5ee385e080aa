#pragma once

#include "app/page.h"
#include "party/owner.h"
#include "room/client.h"

namespace cartes::screens::rooms {

// A visit: it carries the room's news to the client, and opens the screen that the room calls for.
class Stay : public Visit, public std::enable_shared_from_this<Stay> {
 public:
  // `hello` needs no token. `requests` are sent once this phone is in.
  static std::shared_ptr<Stay> begin(App& app, std::string code, room::Request hello,
                                     const std::vector<room::Request>& requests = {});
  Stay(App& app, std::string code, room::Request hello);
  ~Stay() override;
  Stay(const Stay&) = delete;
  Stay& operator=(const Stay&) = delete;

  const std::string& code() const { return code_; }
  // While the phone is offline, it tells the player and returns false. Only « Je ne bois pas » then waits.
  bool ask(const room::Request& request);
  // Asks for a chair, or for another name.
  bool sit(std::string_view name);
  // Gives up the chair, and goes home once the room has heard.
  void leave();
  std::string leader_name() const;
  // The page until the room's first answer. The phone keeps trying meanwhile.
  void draw_connecting(std::string_view title);

  void update() override;
  void draw_notices(Rect area) override;
  const room::Hall& hall() const override { return is_behind_ ? client_.previous()->hall : hall_; }
  bool is_behind() const override { return is_behind_; }
  void note_recap() override;
  std::unique_ptr<SecLink> join_sec() override { return client_.join_sec(shown_state()); }
  std::unique_ptr<RamiLink> join_rami() override { return client_.join_rami(shown_state()); }
  void open_lobby() override;
  void open_menu() override;
  void take_seat_back() override { ask({.kind = room::Request::Kind::Back}); }
  void deal() override;
  void stop_game() override { ask({.kind = room::Request::Kind::Stop}); }
  bool add_guest(std::string_view name, bool abstains) override;
  void set_rules(const room::Rules& rules) override {
    ask({.kind = room::Request::Kind::SetRules, .rules = rules});
  }
  bool offer_seat(Rect box) override;
  bool offer_to_go_on(Rect box) override;
  void draw_next_game(Rect box, std::string_view deal_words) override;

 private:
  struct Bubble {
    std::string words;
    double shown_at;
  };

  // stay.cpp: the line, and which screen is open.
  const room::State& shown_state() const { return is_behind_ ? *client_.previous() : *client_.state(); }
  void take_news(const std::string& news);
  void take_state(bool is_back);
  void follow(const room::Hall& before);
  void show_room();
  void catch_up_unasked();
  void remember();
  void keep_outbox();
  void hang_up();

  // stay_owner.cpp: what follows the phone's owner, and the people it knows, in and out of the room.
  Drunk tell_sips(std::string_view chair);
  void report(room::ChairId chair, const Drunk& drunk, bool abstains);
  void follow_owner(const room::Hall& before);
  void follow_companions(Owner& owner);

  // stay_notices.cpp: what the player is told and offered.
  void report_changes(const room::Hall& before);
  void report_missed(bool is_back);
  void report_refusal();
  void signal_turn();
  void show_reaction(const room::Reacted& reacted);

  App& app_;
  std::string code_;
  room::Client client_;
  // As the room last told it, with this phone's own choices shown before they are confirmed.
  room::Hall hall_;
  std::string kept_outbox_;
  bool is_in_ = false;
  bool has_asked_ = false;
  bool has_failed_ = false;
  bool has_said_trying_ = false;
  bool is_leaving_ = false;
  bool has_ended_ = false;
  bool is_behind_ = false;
  // When the recap of the game on show was opened.
  std::optional<double> recap_at_;
  // « Ne boit pas » as the room last confirmed it for this phone's chair.
  std::optional<bool> abstains_;
  // The last report on each chair, so that the same sips are not sent again.
  std::vector<room::Request> reports_;
  bool was_my_turn_ = false;
  double online_at_ = 0;
  bool was_online_ = false;
  std::vector<Bubble> bubbles_;
};

using StayPtr = std::shared_ptr<Stay>;

// The screens of a room, each in the file of its name.
ScreenPtr lobby(App& app, StayPtr stay, bool is_over_table);
ScreenPtr menu(App& app, StayPtr stay);
ScreenPtr qr_sheet(App& app, const std::string& code);
ScreenPtr computer_sheet(App& app, StayPtr stay);
ScreenPtr missed_sheet(App& app, const room::State& state, bool has_lost_move);
// For one's own chair or a guest's; with kNoChair, for a new one.
ScreenPtr chair_form(App& app, StayPtr stay, room::ChairId chair, bool is_for_guest);

void draw_qr_code(Rect box, std::string_view modules);
std::string_view reaction_face(room::Reaction reaction);
const char* reaction_words(room::Reaction reaction);
// When someone who arrives in mid-game will play.
const char* joining_words(GameKind game);
// The error of a `refused` frame.
std::string error_in(std::string_view frame);

}  // namespace cartes::screens::rooms
