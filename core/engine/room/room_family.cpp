// A room at the pace of days: what it waits for, and what goes into its book.
#include "cards/lists.h"
#include "people/names.h"
#include "room/room.h"
#include "table/referee.h"

namespace cartes::room {

std::string_view Room::set_pace(RoomPace pace) {
  if ((pace == RoomPace::Days) == is_family()) return {};
  if (!table().traits().plays_over_days) return error::kNotInThisGame;
  // A live room has no place for a book, or for a seat's several devices.
  if (is_family() || table().state().deals > 0) return error::kPaceIsFixed;
  state_.family.emplace().wait.since = state_.ticked_at;
  return {};
}

ChairRecord& Room::record_of(ChairId chair) {
  std::vector<ChairRecord>& records = family().records;
  const auto found = std::ranges::find(records, chair, &ChairRecord::chair);
  return found != records.end() ? *found : records.emplace_back(chair);
}

ChairRecord Room::record_of(ChairId chair) const {
  const auto found = std::ranges::find(family().records, chair, &ChairRecord::chair);
  return found != family().records.end() ? *found : ChairRecord{chair};
}

Book& Room::edit_book() {
  ++family().archive.edition;
  return family().archive.book;
}

// A computer plays a seat that someone has left, so the table never waits for it.
ChairId Room::chair_to_move() const {
  if (!table().is_playing()) return kNoChair;
  const Player& player = table().players()[table().referee()->seats_to_move().front()];
  return owner_of(player.chair) != nullptr ? player.chair : kNoChair;
}

bool Room::is_overdue() const {
  return chair_to_move() != kNoChair && !family().wait.has_stand_in &&
         state_.ticked_at - family().wait.since >= kOverdueMs;
}

std::string_view Room::ask_stand_in(ChairId chair) {
  if (chair == kNoChair || chair != chair_to_move() || chair == leader()) return error::kNotAway;
  if (!is_overdue()) return error::kTooSoon;
  family().wait.has_stand_in = true;
  return {};
}

bool Room::has_unseen_end(const Table& ended, ChairId chair) const {
  return !ended.is_playing() && place_of(chair) >= 0 && owner_of(chair) != nullptr &&
         place_of_chair(ended.players(), chair) != kNoSeat &&
         record_of(chair).seen_deal < ended.state().deals;
}

bool Room::has_unseen_end(const Table& ended) const {
  return std::ranges::any_of(ended.players(),
                             [&](const Player& player) { return has_unseen_end(ended, player.chair); });
}

void Room::keep_last_round(Table ended) {
  if (ended.referee() == nullptr) return;
  family().archive.last_round = std::move(ended);
  ++family().archive.edition;
}

void Room::note_read(ChairId chair, int deal, int word) {
  ChairRecord& record = record_of(chair);
  const int last_ended = table().state().deals - (table().is_playing() ? 1 : 0);
  record.seen_deal = std::max(record.seen_deal, std::min(deal, last_ended));
  record.read_word = std::max(record.read_word, std::min(word, family().archive.book.last_word()));
}

// Notices that the turn has passed or the round has ended, after any change.
void Room::follow_family() {
  std::erase_if(family().records, [&](const ChairRecord& record) { return place_of(record.chair) < 0; });
  FamilyArchive& archive = family().archive;
  if (archive.last_round && (table().referee() == nullptr || !has_unseen_end(*archive.last_round))) {
    archive.last_round.reset();
    ++archive.edition;
  }

  const Referee* match = table().referee();
  const Wait now{table().state().deals, table().is_playing() ? table().turn() : 0, table().is_playing(),
                 state_.ticked_at};
  const Wait& before = family().wait;
  if (now.deal == before.deal && now.turn == before.turn && now.is_playing == before.is_playing) return;
  family().wait = now;
  if (match != nullptr && table().stage() == Stage::Over)
    edit_book().add_match(table().players(), table().game().result(*match), table().options_in_play(),
                          seconds());
  announce_turn();
}

std::string_view Room::rename(std::string_view typed) {
  if (is_longer_than(typed, kMaxTableNameLength)) return error::kTableNameTooLong;
  family().name = tidy_text(typed);
  return {};
}

void Room::add_word(ChairId chair, Book::Word::Kind kind, std::string text) {
  const Player& author = chairs()[place_of(chair)];
  edit_book().add_word({0, kind, chair, author.name, author.emoji, std::move(text), seconds()});
}

std::string_view Room::say(ChairId chair, std::string_view typed) {
  if (is_longer_than(typed, kMaxWordLength)) return error::kWordTooLong;
  std::string text = tidy_text(typed);
  if (text.empty()) return error::kEmptyWord;
  add_word(chair, Book::Word::Kind::Said, std::move(text));
  return {};
}

std::string_view Room::report_daily(ChairId chair, const Request& request) {
  // A phone's day is that of its time zone, and it may have been offline since it played.
  const Day today = static_cast<Day>(state_.ticked_at / kDayMs);
  if (!is_within(request.day, today - kDailiesKept + 2, today + 1)) return error::kBadDay;
  Book book = family().archive.book;
  if (!book.add_daily(request.day, table().rules().options, chairs()[place_of(chair)], request.score))
    return error::kAlreadyPlayed;
  edit_book() = std::move(book);
  return {};
}

Change Room::dispatch_family(Member& member, const Request& request, const Moment& moment) {
  if (!is_family()) return {error::kNotOverDays};
  const ChairId chair = member.chair;
  std::string_view refusal;
  switch (request.kind) {
    case Kind::InSight: call_off_pushes(chair); return {};
    case Kind::Read: note_read(chair, request.deal, request.word); break;
    case Kind::Word: refusal = say(chair, request.text); break;
    case Kind::Daily: refusal = report_daily(chair, request); break;
    case Kind::Notify: refusal = subscribe(member, request, moment); break;
    case Kind::Link: refusal = make_link(member, request.chair, moment); break;
    case Kind::Admit: refusal = admit(chair, request); break;
    case Kind::Summary: refusal = error::kBadFrame; break;
    default: refusal = chair == leader() ? lead_family(request) : error::kNotLeader;
  }
  return {refusal, refusal.empty()};
}

std::string_view Room::lead_family(const Request& request) {
  if (request.kind == Kind::Rename) return rename(request.name);
  if (request.kind == Kind::TurnAway) return turn_away(request.knock);
  is_erased_ = true;
  return {};
}

}  // namespace cartes::room
