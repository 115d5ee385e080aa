#include "local/local_session.h"

#include "cards/lists.h"
#include "table/referee.h"

namespace cartes {

SessionPtr LocalSession::scripted(const Game& game, const Data& options, Roster guests, const Data& script,
                                  std::uint64_t seed) {
  auto device = std::make_shared<Device>();
  Table& table = device->add_table(game, game.traits.id);
  if (!table.set_rules({options}) || !table.deal_to_guests(std::move(guests), {seed}, script).ok())
    return nullptr;
  return std::make_shared<LocalSession>(std::move(device), game.traits.id);
}

const TableView& LocalSession::table() const {
  if (std::exchange(viewed_at_, own().change_count()) != own().change_count()) view_ = own().view();
  return view_;
}

template <class Action>
bool LocalSession::deal_with(Action action) {
  const bool is_dealt = play(action).ok();
  if (is_dealt) own().sort_hands();
  return is_dealt;
}

void LocalSession::start() {
  deal_with([&](Table& table) { return table.deal({environment_.seed()}); });
}

void LocalSession::start_unnamed(int count) {
  deal_with([&](Table& table) { return table.deal_unnamed(count, {environment_.seed()}); });
}

bool LocalSession::start_daily(Day day, Level rival, const Data& options, std::uint64_t seed) {
  return deal_with([&](Table& table) { return table.deal_daily(day, rival, options, {seed}); });
}

void LocalSession::deal() {
  deal_with([&](Table& table) { return table.deal_next({environment_.seed()}); });
}

void LocalSession::stop() {
  own().abandon();
  if (device_->last_played == id_) device_->last_played.clear();
}

Arrival LocalSession::arrival(std::string_view name) const {
  const Player who = own().arrival(name);
  const int seat = place_of(own().players(), who.id);
  return {who.name, who.abstains,
          seat >= 0 && !own().game().has_left(*own().referee(), seat) ? seat : kNoSeat};
}

bool LocalSession::join(std::string_view name, std::optional<bool> abstains) {
  news_.push_back(play([&](Table& table) { return table.join(name, abstains); }));
  return true;
}

std::optional<Renaming> LocalSession::open_renaming() {
  device_->refresh(environment_.now());
  return own().open_renaming();
}

int LocalSession::person_to_move() const {
  for (const int seat : own().referee()->seats_to_move()) {
    if (!own().players()[seat].bot) return seat;
  }
  return kNoSeat;
}

Snapshot LocalSession::follow() {
  news_.clear();
  // Whoever comes back to the table gets a whole pause to take it in.
  own().hurry(false);
  return {own().update_for(is_shared(table()) ? kNoSeat : first_person(own().players())), table()};
}

std::optional<News> LocalSession::next_news(const Snapshot& shown) {
  if (news_.empty() || own().referee() == nullptr) return std::nullopt;
  MoveResult result = std::move(news_.front());
  news_.pop_front();
  const bool passes_device = is_shared(table()) && result.ends_turn && own().is_playing();
  return News{
      result.error,
      {own().update_for(passes_device ? kNoSeat : shown.update.seat, std::move(result.events)), table()}};
}

void LocalSession::send(const Snapshot& shown, int seat, std::string move) {
  // A hand that is out of sight cannot be played.
  if (own().traits().has_hands && seat != shown.update.seat) seat = kNoSeat;
  news_.push_back(play([&](Table& table) { return table.submit(seat, shown.update.revision, move); }));
}

// How much faster than real time the computer players' pauses pass.
int LocalSession::speed() const {
  constexpr std::array kByPace{1, 2, 6};
  return own().referee()->computer_to_move() == kNoSeat
             ? 1
             : kByPace.at(static_cast<int>(device_->settings.pace));
}

std::optional<int> LocalSession::pass_time(Snapshot& shown, int elapsed_ms) {
  if (!news_.empty()) return 0;
  if (own().referee() == nullptr) return std::nullopt;
  const Referee& match = *own().referee();
  // The clock waits while the hand to be played is hidden.
  if (match.computer_to_move() == kNoSeat && own().traits().has_hands &&
      !contains(match.seats_to_move(), shown.update.seat))
    return std::nullopt;
  MoveResult result = play([&](Table& table) { return table.tick(elapsed_ms * speed()); });
  if (!result.events.empty()) {
    news_.push_back(std::move(result));
    return 0;
  }
  const Game& game = own().game();
  if (const std::optional<int> left = game.clock_ms(*own().referee()))
    *game.clock_in(shown.update.view) = *left;
  const std::optional<int> wait = own().referee()->next_tick();
  return wait ? std::optional((*wait + speed() - 1) / speed()) : std::nullopt;
}

bool LocalSession::is_thinking() const {
  return news_.empty() && own().referee() != nullptr && own().referee()->is_thinking();
}

void LocalSession::reorder_hand(const Snapshot& shown, const Cards& hand) {
  own().reorder_hand(shown.update.seat, hand);
}

void LocalSession::show_hand(Snapshot& shown) {
  if (news_.empty() && person_to_move() != kNoSeat) shown.update = own().update_for(person_to_move());
}

void LocalSession::hide_hand(Snapshot& shown) {
  if (is_shared(table())) shown.update = own().update_for(kNoSeat);
}

Data LocalSession::final_hands(const Snapshot&) const {
  std::vector<int> people;
  for (int seat = 0; seat < std::ssize(own().players()); ++seat) {
    if (!own().players()[seat].bot) people.push_back(seat);
  }
  return own().game().final_hands(*own().referee(), people);
}

}  // namespace cartes
