#include "room/daily_session.h"

#include <charconv>

#include "cards/lists.h"
#include "cards/random.h"
#include "local/save.h"

namespace cartes::room {

DailySession::DailySession(std::shared_ptr<Device> device, Day day, const TableView& room, Keeper keep)
    : LocalSession(device, room.traits().id),
      own_device_(std::move(device)),
      game_(room.traits().id),
      day_(day),
      has_advice_(room.rules.advice),
      has_assist_(room.rules.assist),
      keep_(std::move(keep)) {}

std::shared_ptr<DailySession> DailySession::deal(std::string_view code, Day day, const Data& options,
                                                 const TableView& room, Keeper keep) {
  std::uint64_t seed = day;
  for (const char letter : code) seed = Random{seed + static_cast<unsigned char>(letter)}.next();
  auto device = std::make_shared<Device>();
  Table& table = device->table(room.traits().id);
  const Chair& member = *room.find_chair(room.you);
  table.set_rules({options, false});
  table.deal_to_guests(seated({{.name = member.name, .emoji = member.emoji}, {.bot = Level::Normal}}),
                       {seed});
  table.sort_hands();
  auto session = std::make_shared<DailySession>(std::move(device), day, room, std::move(keep));
  session->keep_(*session);
  return session;
}

std::shared_ptr<DailySession> DailySession::read(std::string_view text, const TableView& room, Keeper keep) {
  Day day = 0;
  const char* rest = std::from_chars(text.data(), text.data() + text.size(), day).ptr;
  save::Loaded loaded = save::read(text.substr(rest - text.data()));
  if (loaded.status != save::Status::Valid || loaded.device.table(room.traits().id).players().empty())
    return nullptr;
  return std::make_shared<DailySession>(std::make_shared<Device>(std::move(loaded.device)), day, room,
                                        std::move(keep));
}

std::string DailySession::text() const { return std::to_string(day_) + " " + save::write(*own_device_, 1); }

std::optional<Request> DailySession::result() const {
  if (played().is_playing()) return std::nullopt;
  const Score score = played().round_result();
  // The member plays first, and every other turn.
  return Request{.kind = Kind::Daily,
                 .day = day_,
                 .score = {contains(score.winners, 0), score.points[0], (played().turn() + 1) / 2}};
}

const TableView& DailySession::table() const {
  if (std::exchange(shown_at_, played().change_count()) == played().change_count()) return shown_;
  shown_ = LocalSession::table();
  shown_.day = day_;
  shown_.may_ask_advice = has_advice_;
  shown_.rules.assist = has_assist_;
  shown_.can_reopen = shown_.keeps_record = shown_.has_recap = false;
  return shown_;
}

std::optional<News> DailySession::next_news(const Snapshot& shown) {
  std::optional<News> news = LocalSession::next_news(shown);
  if (news) keep_(*this);
  return news;
}

}  // namespace cartes::room
