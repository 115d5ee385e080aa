// What a room tells each phone. Nothing leaves it by any other way.
#include <algorithm>

#include "room/room.h"
#include "table/referee.h"

namespace cartes::room {

Presence Room::presence_of(const Chair& chair) const {
  if (chair.bot) return Presence::Computer;
  if (table().is_playing() && table().referee()->computer_at(seat_of(chair.chair))) return Presence::StandIn;
  const Member* owner = owner_of(chair.chair);
  if (owner == nullptr) return place_of(chair.chair) < 0 ? Presence::Away : Presence::Guest;
  return owner->is_connected() ? Presence::Here : Presence::Away;
}

// A guest's turn, a move that is nobody's, and the next deal wait for the leader's phone. A game with
// computers waits by its clock, or not at all.
ChairId Room::awaited() const {
  if (is_family()) return is_overdue() ? chair_to_move() : kNoChair;
  const auto chair_if_awaited = [&](const Member* phone) {
    if (phone == nullptr || phone->stays_away) phone = owner_of(leader());
    return phone != nullptr && !phone->is_connected() && !phone->stays_away ? phone->chair : kNoChair;
  };
  if (!table().is_playing() || table().referee()->seats_to_move().empty()) return chair_if_awaited(nullptr);
  if (table().traits().has_computers) return kNoChair;
  for (const int seat : table().referee()->seats_to_move()) {
    if (const ChairId chair = chair_if_awaited(owner_of(table().players()[seat].chair)); chair != kNoChair)
      return chair;
  }
  return kNoChair;
}

TableView Room::view_for(const Member& member) const {
  TableView view = table().view();
  view.you = member.chair;
  view.leader = leader();
  view.awaited = awaited();
  view.is_removed = is_removed(member);
  view.is_absent = member.timeouts >= kTimeoutsBeforeStandIn;
  view.is_paused = view.is_playing && !is_attended();
  view.may_rename = may_rename(member);
  view.may_move = view.is_playing && std::ranges::any_of(table().referee()->seats_to_move(),
                                                         [&](int seat) { return may_play(member, seat); });
  view.keeps_match = keeps_match() || is_family();
  view.is_over_days = is_family();
  view.is_end_unseen = is_family() && has_unseen_end(table(), member.chair);
  view.elsewhere = totals_at(member.chair).elsewhere;
  view.missed = member.missed;
  for (const Removal& removal : state_.removals) {
    if (view.leads()) view.removed.push_back(removal.chair);
  }
  for (Chair& seat : view.seats) seat.presence = presence_of(seat);
  for (Chair& chair : view.chairs) {
    chair.presence = presence_of(chair);
    chair.sips = totals_at(chair.chair).sips;
  }
  for (const Member& other : state_.members) view.watchers += other.is_watching() ? 1 : 0;
  const Referee* match = table().referee();
  if (match == nullptr) return view;

  // A match keeps its seats from round to round.
  if (view.is_unfinished() && table().game().length(*match) == MatchLength::Rounds)
    view.people = table().count_seated_people();
  const int seat = seat_of(member.chair);
  view.final_hands = table().game().final_hands(*match, std::span(&seat, seat == kNoSeat ? 0 : 1));
  return view;
}

Summary Room::summary_for(const Member& member) const {
  using enum Summary::Status;
  Summary summary{.game = table().state().game_id,
                  .name = family().name,
                  .is_seated = member.chair != kNoChair,
                  .is_notified = member.subscriber.has_value()};
  const Referee* match = table().referee();
  std::vector<int> totals = match != nullptr ? table().game().totals(*match) : std::vector<int>();
  totals.resize(table().players().size());
  for (const Player& player : match != nullptr ? table().players() : seated(chairs())) {
    const std::size_t seat = summary.players.size();
    summary.players.push_back(
        {player.name, seat < totals.size() ? std::optional(totals[seat]) : std::nullopt});
  }
  if (table().is_playing()) {
    const Player& mover = table().players()[match->seats_to_move().front()];
    summary.status = summary.is_seated && mover.chair == member.chair ? YourTurn : Waiting;
    summary.turn_of = mover.name;
  } else if (match != nullptr) {
    summary.status = table().stage() == Stage::BetweenRounds ? RoundOver : MatchOver;
  }
  summary.knocks = static_cast<int>(knocks_for(member.chair).size());
  if (summary.is_seated)
    summary.unread_words = static_cast<int>(
        family().archive.book.words_after(record_of(member.chair).read_word, member.chair).size());
  return summary;
}

std::vector<Knock> Room::knocks_for(ChairId chair) const {
  std::vector<Knock> knocks;
  if (chair == kNoChair || (chair != leader() && !may_recover(chair, leader()))) return knocks;
  for (const Applicant& applicant : family().applicants) {
    if (!applicant.is_turned_away) knocks.push_back(applicant.knock);
  }
  return knocks;
}

FamilyView Room::family_view_for(const Member& member) const {
  const ChairId own = member.chair;
  FamilyView view{.summary = summary_for(member),
                  .is_closed = is_closed(),
                  .waiting_since = family().wait.since / 1000,
                  .read_word = record_of(own).read_word,
                  .knocks = knocks_for(own)};
  for (const Member& other : state_.members) {
    view.devices += own != kNoChair && other.chair == own ? 1 : 0;
    view.visitors += other.chair == kNoChair && other.is_admitted ? 1 : 0;
  }
  for (const ChairRecord& record : family().records) {
    if (own != kNoChair && !record.key.empty() && (record.chair == own || record.issued_by == own))
      view.keys.push_back({record.chair, record.key});
  }
  for (const Player& chair : chairs()) {
    if (may_recover(own, chair.chair)) view.recoverable.push_back(chair.chair);
  }
  return view;
}

std::optional<State> Room::last_round_for(const Member& member) const {
  if (!is_family()) return std::nullopt;
  const std::optional<Table>& ended = family().archive.last_round;
  if (!ended || !has_unseen_end(*ended, member.chair)) return std::nullopt;
  Room past = *this;
  past.state_.table = *ended;
  return past.state_for(member, {});
}

State Room::state_for(const Member& member, const Change& change, int history_from) const {
  State state{{table().update_for(seat_of(member.chair), change.events, history_from), view_for(member)}};
  state.history_from = history_from;
  if (table().referee() == nullptr) state.update.seat = place_of(member.chair);
  state.oldest_revision = table().oldest_revision(state.update.seat);
  state.accepted = member.accepted;
  if (is_family()) state.family = family_view_for(member);
  return state;
}

Invitation Room::invitation() const {
  const int place = place_of(leader());
  return {.game = table().state().game_id,
          .leader = place < 0 ? "" : chairs()[place].name,
          .is_full = !table().can_add_player(),
          .is_under_way = table().is_playing(),
          .awaits_round = table().stage() == Stage::BetweenRounds,
          .has_alcohol = table().counts_sips(),
          .pace = is_family() ? RoomPace::Days : RoomPace::Live,
          .name = is_family() ? family().name : "",
          .is_closed = is_closed()};
}

}  // namespace cartes::room
