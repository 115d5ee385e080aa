#include "app/room/room_session.h"

#include "app/room/entrance.h"
#include "app/room/television/screens.h"
#include "platform/family_tables.h"
#include "platform/rooms.h"

namespace cartes::screens::rooms {
namespace {

namespace line = platform::rooms;
namespace memory = platform::room_memory;
// How long a recap stays, once the next game has begun, on a phone that cannot wait for a tap.
constexpr double kRecapSeconds = 6;
// How long a whole table waits for a phone that has yet to leave the last game.
constexpr double kAwaitedSeconds = 10;

bool is_at_table(const TableView& table) { return table.find_seat(table.you) != nullptr; }
bool waits_to_play(const TableView& table) { return table.you != kNoChair && !is_at_table(table); }

}  // namespace

RoomSessionPtr RoomSession::begin(App& app, std::string code, room::Request hello,
                                  const std::vector<room::Request>& requests) {
  hello.token = memory::enter(code);
  auto session = std::make_shared<RoomSession>(app, std::move(code), std::move(hello));
  for (const room::Request& request : requests) session->enqueue(request);
  session->keep_outbox();
  app.enter_room(session);
  return session;
}

RoomSession::RoomSession(App& app, std::string code, room::Request hello)
    : RemoteSession(std::move(hello), platform::rooms::send, room::read_outbox(memory::outbox(code))),
      app_(app),
      code_(std::move(code)),
      kept_outbox_(memory::outbox(code_)),
      online_at_(ui::now()) {
  line::connect(code_);
  ui::wake_in(0);
}

RoomSession::~RoomSession() {
  if (has_ended_) return;
  disconnect();
  keep_outbox();
  // Without an answer, this phone cannot tell whether it has a chair.
  if (!is_in_) return;
  remember();
  if (table_.you == kNoChair) return;
  const bool has_unsent =
      !is_leaving_ && std::ranges::any_of(outbox().entries, [](const room::Outbox::Entry& entry) {
        return entry.request.kind != Kind::Read;
      });
  // « Mes tables » shows that the seat is kept.
  if (table_.is_over_days && !has_unsent) return;
  app_.toast(has_unsent ? text::seat_is_kept_unsent(code_) : text::seat_is_kept(code_));
}

// A removed player's token is kept, but not offered: with a new one, they would be a newcomer.
void RoomSession::remember() {
  const bool is_guest = table_.is_over_days && family().is_closed;
  if (has_ended_ && table_.you == kNoChair && !table_.is_removed && !is_guest) return memory::forget(code_);
  const int times = table_.is_removed ? 0 : table_.keeps_match ? room::kMatchKeptTimes : 1;
  memory::enter(code_);
  memory::offer_for(code_, times * room::kKeptIdleMs / 1000);
}

void RoomSession::keep_outbox() {
  std::string text = write_outbox(outbox());
  if (text != kept_outbox_) memory::set_outbox(code_, kept_outbox_ = std::move(text));
}

void RoomSession::disconnect() {
  has_ended_ = true;
  line::disconnect();
  line::set_title("");
}

void RoomSession::leave() {
  if (table_.you != kNoChair) {
    is_leaving_ = ask({.kind = Kind::Leave});
    return;
  }
  disconnect();
  table_.is_over_days ? platform::family_tables::forget(code_) : remember();
  app_.open_from_home(nullptr);
}

bool RoomSession::ask(const room::Request& request) {
  if (!is_online() && request.kind != Kind::Abstain) {
    app_.toast(text::offline_try_later());
    return false;
  }
  enqueue(request);
  if (request.kind == Kind::SetRules) table_.rules = *room::read_rules(*table_.game, request.rules);
  // The caller may hold a chair of the table, so the chairs are brought up to date in the next pass.
  has_asked_ = true;
  ui::wake_in(0);
  return true;
}

// The leader who deals skips the last game's recap.
void RoomSession::deal() {
  if (ask({.kind = Kind::Start})) note_recap();
}

void RoomSession::note_recap() {
  if (!recap_at_) recap_at_ = ui::now();
  note_end_seen();
  if (!is_behind_) table_.is_end_unseen = false;
}

void RoomSession::open_lobby() {
  if (is_behind_) catch_up();
  app_.open(lobby(app_, shared_from_this(), true));
}

// A reaction lasts a moment, so nobody would see it at a family table.
void RoomSession::open_reactions() {
  table_.is_over_days ? open_lobby() : app_.open(reactions(app_, shared_from_this()));
}

// False if it is a state that must wait for its game's code.
bool RoomSession::take_news(const std::string& news) {
  if (news == platform::rooms::kOpened) {
    opened();
  } else if (news == platform::rooms::kClosed) {
    has_failed_ = true;
    closed();
  } else if (news == platform::rooms::kCopied) {
    app_.toast(text::link_copied());
  } else if (news.starts_with(platform::rooms::kNotCopied)) {
    app_.open(
        dialog(app_, {.title = text::link_title(), .body = news.substr(platform::rooms::kNotCopied.size())}));
  } else if (const std::string missing = receive(news); !missing.empty()) {
    const TileLook* tile = app_.code().find_tile(missing);
    if (tile == nullptr) return take_news(write_frame(room::Refused{std::string(error::kUpdateNeeded)}));
    awaited_game_ = tile->id;
    if (app_.load(awaited_game_) == platform::Download::Ready) return take_news(news);
    held_frame_ = news;
    return false;
  }
  return true;
}

void RoomSession::catch_up() {
  is_behind_ = false;
  is_replaying_ = false;
  recap_at_.reset();
  open_screen();
}

bool RoomSession::suits_television() const {
  return table_.only_watches() && !table_.is_over_days && !table_.is_removed &&
         app_.game(game()).television != nullptr && (is_set_as_television_ || is_wide_screen());
}

// Someone on a side page finds the new screen when they come back, unless their clock is running.
void RoomSession::open_screen() {
  const bool is_urgent = table_.is_playing && table_.may_move && table_.is_timed;
  is_screen_due_ = app_.has_side_page() && !is_urgent;
  if (is_screen_due_) return;
  const GameEntry& entry = app_.game(game());
  is_on_television_ = suits_television();
  if (is_on_television_) {
    app_.open_from_home(television(app_, shared_from_this()));
  } else if (table_.is_playing || table_.is_end_unseen) {
    app_.open_from_home(entry.table(app_, shared_from_this(), true));
  } else if (!table_.seats.empty() && !waits_to_play(table_)) {
    app_.open_from_home(entry.recap(app_, shared_from_this()));
  } else {
    app_.open_from_home(lobby(app_, shared_from_this(), false));
  }
}

void RoomSession::follow_deal(const TableView& before) {
  const bool is_first = !std::exchange(is_in_, true);
  const bool has_table = !table_.seats.empty();
  // The last turn was taken back.
  const bool resumes = table_.is_playing && !before.is_playing;
  if (!is_first && !resumes && table_.deal == before.deal && has_table == !before.seats.empty()) return;
  // A player who has yet to see the last game's result stays on it.
  const room::State* last = previous();
  if (!is_first && !is_behind_ && !recap_at_ && has_table && last != nullptr && table_.deal != before.deal &&
      last->table.deal == before.deal && !before.seats.empty() && !waits_to_play(before)) {
    is_behind_ = true;
    if (!table_.is_over_days) app_.toast(text::next_game_has_begun());
    return;
  }
  // At a family table, the room tells of a round that ended while this phone was away.
  if (!is_behind_ && last != nullptr && last->table.is_end_unseen && table_.is_playing) {
    is_behind_ = true;
    recap_at_.reset();
    return open_screen();
  }
  catch_up();
  if (!is_first && before.is_unfinished() && !has_table) app_.toast(text::game_stopped());
}

// A watcher's screen may be unattended, and a player's clock must not run behind a recap.
void RoomSession::catch_up_unasked() {
  const bool cannot_wait = table_.you == kNoChair || (table_.may_move && table_.is_timed);
  if (is_behind_ && cannot_wait && recap_at_ && ui::reached(*recap_at_ + kRecapSeconds)) catch_up();
  // With no clock and no computer to stand in, nothing else would move the game on.
  const bool holds_up = is_behind_ && table_.may_move && !table_.traits().has_computers;
  if (!holds_up) holding_up_since_.reset();
  if (holds_up && !holding_up_since_) holding_up_since_ = ui::now();
  if (holds_up && ui::reached(*holding_up_since_ + kAwaitedSeconds)) catch_up();
}

void RoomSession::take_state(bool has_reconnected) {
  const TableView before = std::exchange(table_, expected_table());
  if (is_leaving_ && table_.you == kNoChair) return leave();
  const bool was_in = is_in_;
  follow_deal(before);
  report_changes(
      was_in ? before
             : TableView{
                   .game = table_.game, .chairs = table_.chairs, .you = kNoChair, .leader = table_.leader});
  follow_owner(before);
  if (table_.is_over_days) follow_family(before, has_reconnected || !was_in);
  if (!was_in || table_.keeps_match != before.keeps_match || table_.is_removed != before.is_removed ||
      table_.deal != before.deal)
    remember();
  signal_turn();
  for (const room::Reacted& reacted : take_reactions()) show_reaction(reacted);
  report_refusal();
  report_missed(has_reconnected);
}

void RoomSession::end_with(std::string_view error) {
  disconnect();
  is_behind_ = false;
  // A family table shuts out whoever leaves it, and is erased with its last player.
  if (is_leaving_ && table_.is_over_days) {
    platform::family_tables::forget(code_);
    if (error == kRoomClosed) app_.toast(text::table_erased());
    return app_.open_from_home(nullptr);
  }
  app_.open_from_home(error_screen(app_, {.code = code_}, error));
}

void RoomSession::update() {
  if (has_ended_) return;
  set_time(static_cast<room::Milliseconds>(ui::now() * 1000));
  bool has_news = false;
  bool has_reconnected = false;
  if (!held_frame_.empty()) {
    const platform::Download code = app_.code().state(awaited_game_);
    if (code == platform::Download::Loading) return;
    if (has_failed(code))
      return end_with(code == platform::Download::Gone ? error::kUpdateNeeded : kUnreachable);
  }
  for (std::string news = std::exchange(held_frame_, {});
       !news.empty() || !(news = platform::rooms::take()).empty(); news.clear()) {
    const bool was_online = is_online();
    if (!take_news(news)) break;
    has_news = true;
    has_reconnected = has_reconnected || (is_online() && !was_online);
  }
  // The room was found before this session began, so its code was right.
  if (!ending().empty()) return end_with(ending() == error::kNoSuchRoom ? kRoomClosed : ending());
  if (state() == nullptr) return;
  if (is_knocking()) return end_with(error::kLeaderMustAgree);
  if (has_news || std::exchange(has_asked_, false)) take_state(has_reconnected);
  if (has_ended_) return;
  catch_up_unasked();
  if (is_screen_due_) open_screen();
  if (is_in_ && is_on_television_ != suits_television()) catch_up();
}

}  // namespace cartes::screens::rooms
