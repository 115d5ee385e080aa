#include "app/room/stay.h"

#include "app/room/entrance.h"
#include "platform/rooms.h"

namespace cartes::screens::rooms {
namespace {

namespace line = platform::rooms;
namespace memory = platform::room_memory;
using enum room::Request::Kind;

// How long a recap stays, once the next game has begun, on a phone that cannot wait for a tap.
constexpr double kRecapSeconds = 6;

bool is_at_table(const room::Hall& hall) { return find_chair(hall.table, hall.you) != nullptr; }
bool waits_to_play(const room::Hall& hall) { return hall.you != room::kNoChair && !is_at_table(hall); }

}  // namespace

std::string error_in(std::string_view frame) {
  const std::optional<room::Told> told = room::read_told(frame);
  const auto* refused = told ? std::get_if<room::Refused>(&*told) : nullptr;
  return refused != nullptr ? refused->error : std::string(room::error::kUpdateNeeded);
}

StayPtr Stay::begin(App& app, std::string code, room::Request hello,
                    const std::vector<room::Request>& requests) {
  hello.token = memory::enter(code);
  auto stay = std::make_shared<Stay>(app, std::move(code), std::move(hello));
  for (const room::Request& request : requests) stay->client_.ask(request);
  stay->keep_outbox();
  app.watch(stay);
  return stay;
}

Stay::Stay(App& app, std::string code, room::Request hello)
    : app_(app),
      code_(std::move(code)),
      client_(std::move(hello), line::send, room::read_outbox(memory::outbox(code_))),
      kept_outbox_(memory::outbox(code_)),
      online_at_(ui::now()) {
  line::connect(code_);
  ui::wake_in(0);
}

Stay::~Stay() {
  if (has_ended_) return;
  hang_up();
  keep_outbox();
  // Without an answer, this phone cannot tell whether it has a chair.
  if (!is_in_) return;
  remember();
  if (hall_.you == room::kNoChair) return;
  const bool has_unsent = !is_leaving_ && !client_.outbox().entries.empty();
  app_.toast(has_unsent ? text::seat_is_kept_unsent(code_) : text::seat_is_kept(code_));
}

// A removed player's token is kept, but not offered: with a new one, they would be a newcomer.
void Stay::remember() {
  if (has_ended_ && hall_.you == room::kNoChair && !hall_.is_removed) return memory::forget(code_);
  const int times = hall_.is_removed ? 0 : hall_.keeps_match ? room::kMatchKeptTimes : 1;
  memory::enter(code_);
  memory::offer_for(code_, times * room::kKeptIdleMs / 1000);
}

void Stay::keep_outbox() {
  std::string text = write_outbox(client_.outbox());
  if (text != kept_outbox_) memory::set_outbox(code_, kept_outbox_ = std::move(text));
}

void Stay::hang_up() {
  has_ended_ = true;
  line::disconnect();
  line::set_title("");
}

void Stay::leave() {
  if (hall_.you != room::kNoChair) {
    is_leaving_ = ask({.kind = Leave});
    return;
  }
  hang_up();
  remember();
  app_.open_from_home(nullptr);
}

bool Stay::ask(const room::Request& request) {
  if (!client_.is_online() && request.kind != Abstain) {
    app_.toast(text::offline_try_later());
    return false;
  }
  client_.ask(request);
  if (request.kind == SetRules) hall_.rules = request.rules;
  // The caller may hold a chair of the hall, so the chairs are brought up to date in the next pass.
  has_asked_ = true;
  ui::wake_in(0);
  return true;
}

// Whoever deals has chosen to move on.
void Stay::deal() {
  if (ask({.kind = Start})) note_recap();
}

void Stay::note_recap() {
  if (!recap_at_) recap_at_ = ui::now();
}

void Stay::open_lobby() {
  if (is_behind_) show_room();
  app_.open(lobby(app_, shared_from_this(), true));
}

void Stay::open_menu() { app_.open(menu(app_, shared_from_this())); }

void Stay::take_news(const std::string& news) {
  if (news == line::kOpened) return client_.opened();
  if (news == line::kClosed) {
    has_failed_ = true;
    return client_.closed();
  }
  if (news == line::kCopied) return app_.toast(text::link_copied());
  if (news == line::kNotCopied)
    return app_.open(dialog(app_, {.title = text::link_title(), .body = line::link(code_)}));
  client_.receive(news);
}

void Stay::show_room() {
  is_behind_ = false;
  recap_at_.reset();
  const GameEntry& game = app_.game(hall_.game);
  if (hall_.is_under_way) {
    app_.open_from_home(game.room_table(app_, shared_from_this()));
  } else if (!hall_.table.empty() && !waits_to_play(hall_)) {
    app_.open_from_home(game.room_recap(app_, shared_from_this()));
  } else {
    app_.open_from_home(lobby(app_, shared_from_this(), false));
  }
}

void Stay::follow(const room::Hall& before) {
  const bool is_first = !std::exchange(is_in_, true);
  const bool has_table = !hall_.table.empty();
  // The last turn was taken back.
  const bool resumes = hall_.is_under_way && !before.is_under_way;
  if (!is_first && !resumes && hall_.deal == before.deal && has_table == !before.table.empty()) return;
  // A player who has yet to see the last game's result stays on it.
  const room::State* last = client_.previous();
  if (!is_first && !is_behind_ && !recap_at_ && has_table && last != nullptr && hall_.deal != before.deal &&
      last->hall.deal == before.deal && !before.table.empty() && !waits_to_play(before)) {
    is_behind_ = true;
    return app_.toast(text::next_game_has_begun());
  }
  show_room();
  if (!is_first && is_unfinished(before) && !has_table) app_.toast(text::game_stopped());
}

// Nobody taps a television, and a player's clock must not run behind a recap.
void Stay::catch_up_unasked() {
  const bool cannot_wait = hall_.you == room::kNoChair || (hall_.may_move && hall_.is_timed);
  if (is_behind_ && cannot_wait && recap_at_ && ui::reached(*recap_at_ + kRecapSeconds)) show_room();
}

void Stay::take_state(bool is_back) {
  const room::Hall before = std::exchange(hall_, client_.expected_hall());
  if (is_leaving_ && hall_.you == room::kNoChair) return leave();
  const bool was_in = is_in_;
  follow(before);
  report_changes(was_in ? before : room::Hall{.chairs = hall_.chairs, .leader = hall_.leader});
  follow_owner(before);
  if (!was_in || hall_.keeps_match != before.keeps_match || hall_.is_removed != before.is_removed ||
      hall_.deal != before.deal)
    remember();
  signal_turn();
  for (const room::Reacted& reacted : client_.take_reactions()) show_reaction(reacted);
  report_refusal();
  report_missed(is_back);
}

void Stay::update() {
  if (has_ended_) return;
  client_.set_time(static_cast<room::Milliseconds>(ui::now() * 1000));
  bool has_news = false;
  bool is_back = false;
  for (std::string news; !(news = line::take()).empty(); has_news = true) {
    const bool was_online = client_.is_online();
    take_news(news);
    is_back = is_back || (client_.is_online() && !was_online);
  }
  if (!client_.ending().empty()) {
    hang_up();
    is_behind_ = false;
    // The room was found before this visit began, so its code was right.
    const bool has_closed = client_.ending() == room::error::kNoSuchRoom;
    return app_.open_from_home(setback(app_, {.code = code_}, has_closed ? kRoomClosed : client_.ending()));
  }
  if (client_.hall() == nullptr) return;
  if (has_news || std::exchange(has_asked_, false)) take_state(is_back);
  if (!has_ended_) catch_up_unasked();
}

}  // namespace cartes::screens::rooms
