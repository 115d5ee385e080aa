#pragma once

#include "app/name_form.h"
#include "app/session_actions.h"
#include "local/owner.h"
#include "room/remote_session.h"

namespace cartes::screens::rooms {

using room::Kind;

// This phone's time in a room. It carries the socket's news to the session, and opens the screen that the
// room calls for. Its screens share it, and the last of them to close disconnects.
class RoomSession : public room::RemoteSession,
                    public OpenRoom,
                    public std::enable_shared_from_this<RoomSession> {
 public:
  // `hello` needs no token. `requests` are sent once this phone is in.
  static std::shared_ptr<RoomSession> begin(App& app, std::string code, room::Request hello,
                                            const std::vector<room::Request>& requests = {});
  RoomSession(App& app, std::string code, room::Request hello);
  ~RoomSession() override;
  RoomSession(const RoomSession&) = delete;
  RoomSession& operator=(const RoomSession&) = delete;

  const std::string& code() const { return code_; }
  GameId game() const { return table_.traits().id; }
  // While the phone is offline, it tells the player and returns false. Only « Je ne bois pas » then waits.
  bool ask(const room::Request& request) override;
  // Asks for a chair, or for another name.
  bool sit(std::string_view name);
  // Gives up the chair, and goes home once the room has heard.
  void leave();
  // This screen was opened as the television, whatever its size.
  void set_as_television() { is_set_as_television_ = true; }
  // The page until the room's first answer. The phone keeps trying meanwhile.
  void draw_connecting(std::string_view title);

  // room_session_family.cpp: only for a table that is over days.
  const room::FamilyView& family() const { return *state()->family; }
  std::string name() const;
  // The secret of that chair's private link; empty unless this phone has been told it.
  std::string key_of(ChairId chair) const;
  void note_words_read();
  // Goes home once the table is gone.
  void erase();
  void open_words() override;
  bool has_news() const override { return !family().knocks.empty() || family().summary.unread_words > 0; }
  void draw_waiting(Rect box) override;
  void note_replay(bool is_under_way) override { is_replaying_ = is_under_way; }

  const TableView& table() const override { return is_behind_ ? previous()->table : table_; }
  void deal() override;
  Arrival arrival(std::string_view name) const override;
  bool join(std::string_view name, std::optional<bool> chosen) override;
  void note_recap() override;
  void catch_up() override;

  void update() override;
  void draw_notices(Rect area) override;
  void open_lobby() override;
  void open_reactions() override;

 private:
  struct Bubble {
    std::string words;
    double shown_at;
  };

  // room_session.cpp: the socket, and which screen is open.
  bool take_news(const std::string& news);
  void take_state(bool has_reconnected);
  void follow_deal(const TableView& before);
  void open_screen();
  bool suits_television() const;
  void catch_up_unasked();
  void remember();
  void keep_outbox();
  void disconnect();
  void end_with(std::string_view error);

  // room_session_owner.cpp: what follows the phone's owner, and the people it knows, in and out of the room.
  const Table& own_table() const { return app_.table(game()); }
  Drunk tell_sips(std::string_view chair);
  void report(ChairId chair, const Drunk& drunk, bool abstains);
  void follow_owner(const TableView& before);
  void follow_companions(Owner& owner);

  // room_session_family.cpp
  void follow_family(const TableView& before, bool has_reconnected);
  void tell_family_news();

  // room_session_notices.cpp: what the player is told.
  void report_changes(const TableView& before);
  void report_missed(bool has_reconnected);
  void report_refusal();
  void signal_turn();
  void show_reaction(const room::Reacted& reacted);

  App& app_;
  std::string code_;
  // As the room last told it, with this phone's own choices shown before they are confirmed.
  TableView table_{.you = kNoChair, .leader = kNoChair};
  std::string kept_outbox_;
  // A state that waits for its game's code, and that game.
  std::string held_frame_;
  GameId awaited_game_;
  bool is_in_ = false;
  bool has_asked_ = false;
  bool has_failed_ = false;
  bool has_said_trying_ = false;
  bool is_leaving_ = false;
  bool has_ended_ = false;
  bool is_behind_ = false;
  bool is_screen_due_ = false;
  bool is_set_as_television_ = false;
  bool is_on_television_ = false;
  // When the recap of the game on show was opened.
  std::optional<double> recap_at_;
  std::optional<double> holding_up_since_;
  // « Ne boit pas » as the room last confirmed it for this phone's chair.
  std::optional<bool> abstains_;
  // The last report on each chair, so that the same sips are not sent again.
  std::vector<room::Request> reports_;
  bool was_my_turn_ = false;
  double online_at_ = 0;
  bool was_online_ = false;
  std::string said_outage_;
  std::vector<Bubble> bubbles_;

  // At a family table.
  bool has_said_knocking_ = false;
  bool is_replaying_ = false;
  bool has_news_to_tell_ = false;
  bool has_ended_turn_ = false;
  double touched_at_ = ui::now();
  // The latest that this page has had, has shown, and has told the player of.
  int heard_word_ = 0;
  int read_word_ = 0;
  std::int64_t heard_knock_ = 0;
};

using RoomSessionPtr = std::shared_ptr<RoomSession>;

// The screens of a room, each in the file of its name.
ScreenPtr lobby(App& app, RoomSessionPtr room, bool is_over_table);
ScreenPtr television(App& app, RoomSessionPtr room);
ScreenPtr reactions(App& app, RoomSessionPtr room);
ScreenPtr qr_sheet(App& app, const std::string& code);
ScreenPtr missed_sheet(App& app, const Snapshot& state, bool has_lost_move);
// For one's own chair or a guest's; with kNoChair, for a new one.
ScreenPtr chair_form(App& app, RoomSessionPtr room, ChairId chair, bool is_for_guest);

void draw_qr_code(Rect box, std::string_view modules);
std::string_view reaction_face(room::Reaction reaction);
const char* reaction_words(room::Reaction reaction);

}  // namespace cartes::screens::rooms
