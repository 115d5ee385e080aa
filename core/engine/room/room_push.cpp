// Who is owed a notification, and when. The worker sends them, and brings back each answer.
#include "room/room.h"

namespace cartes::room {
namespace {

using Message = Subscriber::Message;

// After each try, the wait until the next. A try counts as failed until its answer comes, so a crash loses
// none.
constexpr std::array<Milliseconds, 4> kRetryMs{60'000, 300'000, 1'800'000, 10'800'000};
constexpr std::size_t kMaxLanguageBytes = 8;

void owe(Subscriber& subscriber, Message message, Milliseconds at) {
  subscriber.message = message;
  subscriber.due_at = at;
  subscriber.tries = 0;
}

}  // namespace

std::string_view Room::subscribe(Member& member, const Request& request, const Moment& moment) {
  if (!request.subscription) {
    member.subscriber.reset();
    return {};
  }
  if (!moment.can_push || request.language.size() > kMaxLanguageBytes) return error::kBadSubscription;
  // A browser that lost its token may have kept its subscription.
  for (Member& other : state_.members) {
    if (&other != &member && other.chair == member.chair && other.subscriber &&
        other.subscriber->subscription.endpoint == request.subscription->endpoint)
      other.subscriber.reset();
  }
  if (!member.subscriber || member.subscriber->subscription != request.subscription)
    member.subscriber = {*request.subscription};
  member.subscriber->language = request.language;
  return {};
}

void Room::call_off_pushes(ChairId chair) {
  for (Member& member : state_.members) {
    if (member.subscriber && member.chair == chair) member.subscriber->due_at = 0;
  }
}

void Room::announce_turn() {
  const ChairId chair = chair_to_move();
  // A page that has the news gets a moment to say that it is in sight.
  const bool is_connected = chair != kNoChair && owner_of(chair)->is_connected();
  for (Member& member : state_.members) {
    if (!member.subscriber) continue;
    member.subscriber->due_at = 0;
    if (member.chair == chair)
      owe(*member.subscriber, Message::Turn, state_.ticked_at + (is_connected ? kSightWaitMs : 0));
  }
}

// Between two rounds it is nobody's turn, so the reminder goes to all who could deal. After a match, only to
// those who have not seen its end.
std::optional<Message> Room::reminder_for(const Member& member) const {
  if (!member.subscriber || family().wait.was_reminded) return std::nullopt;
  if (table().is_playing())
    return member.chair == chair_to_move() ? std::optional(Message::Reminder) : std::nullopt;
  if (table().stage() == Stage::BetweenRounds && seat_of(member.chair) != kNoSeat) return Message::RoundOver;
  return has_unseen_end(table(), member.chair) ? std::optional(Message::MatchOver) : std::nullopt;
}

std::optional<Milliseconds> Room::next_push() const {
  std::optional<Milliseconds> next;
  const auto consider = [&](Milliseconds time) { next = std::min(time, next.value_or(time)); };
  for (const Member& member : state_.members) {
    if (member.subscriber && member.subscriber->due_at > 0) consider(member.subscriber->due_at);
    if (reminder_for(member)) consider(family().wait.since + kDayMs);
  }
  return next;
}

std::vector<Push> Room::take_due_pushes() {
  if (!is_family()) return {};
  const Milliseconds now = state_.ticked_at;
  if (now >= family().wait.since + kDayMs) {
    for (Member& member : state_.members) {
      if (const std::optional<Message> message = reminder_for(member)) owe(*member.subscriber, *message, now);
    }
    family().wait.was_reminded = true;
  }
  std::vector<Push> pushes;
  for (Member& member : state_.members) {
    if (!member.subscriber || member.subscriber->due_at == 0 || member.subscriber->due_at > now) continue;
    Subscriber& to = *member.subscriber;
    to.due_at = to.tries < std::ssize(kRetryMs) ? now + kRetryMs.at(to.tries) : 0;
    ++to.tries;
    to.last_try = ++family().last_id;
    pushes.push_back({to.last_try, to.subscription, to.language, to.message, family().name});
  }
  return pushes;
}

bool Room::note_answer(const PushAnswer& answer) {
  const auto member = std::ranges::find_if(state_.members, [&](const Member& each) {
    return each.subscriber && each.subscriber->last_try == answer.id;
  });
  if (member == state_.members.end()) return false;
  Subscriber& to = *member->subscriber;
  if (answer.status == 404 || answer.status == 410) {
    member->subscriber.reset();
    return true;
  }
  // The answer is late, and about a message that is no longer owed.
  if (to.tries == 0 || to.due_at == 0) return false;
  const bool is_passing =
      answer.status == 0 || answer.status == 408 || answer.status == 429 || answer.status >= 500;
  to.due_at =
      is_passing ? std::max(to.due_at, state_.ticked_at + std::min(answer.retry_after, kRetryMs.back())) : 0;
  return true;
}

}  // namespace cartes::room
