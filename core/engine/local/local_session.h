#pragma once

#include <deque>

#include "local/device.h"
#include "table/session.h"

namespace cartes {

// Where a session gets the time of day and the seed of each deal.
struct Environment {
  Seconds (*now)() = [] { return Seconds{0}; };
  std::uint64_t (*seed)() = [] { return std::uint64_t{1}; };
};

// A session with a table of this device. It plays for every person there.
class LocalSession : public Session {
 public:
  LocalSession(std::shared_ptr<Device> device, std::string_view table_id, Environment environment = {})
      : device_(std::move(device)), id_(table_id), environment_(environment) {}
  // A scripted match on a device of its own, which reaches no save and no evening. Null if it is refused.
  static SessionPtr scripted(const Game& game, const Data& options, Roster guests, const Data& script,
                             std::uint64_t seed = 1);

  // The deals that only a set-up screen offers. Table has their details.
  void start();
  void start_unnamed(int count);
  bool start_daily(Day day, Level rival, const Data& options, std::uint64_t seed);

  const TableView& table() const override;
  void set_rules(const TableRules& rules) override { own().set_rules(rules); }
  void deal() override;
  void stop() override;
  Arrival arrival(std::string_view name) const override;
  bool join(std::string_view name, std::optional<bool> abstains) override;
  void note_end_seen() override { own().note_end_seen(); }
  void note_advice() override { own().note_advice(); }
  std::optional<Renaming> open_renaming() override;
  void answer_renaming(bool same_person) override { own().answer_renaming(same_person); }

  Snapshot follow() override;
  std::optional<News> next_news(const Snapshot& shown) override;
  void send(const Snapshot& shown, int seat, std::string move) override;
  std::optional<int> pass_time(Snapshot& shown, int elapsed_ms) override;
  bool is_thinking() const override;
  void hurry() override { own().hurry(true); }
  void reorder_hand(const Snapshot& shown, const Cards& hand) override;
  void show_hand(Snapshot& shown) override;
  void hide_hand(Snapshot& shown) override;
  Data final_hands(const Snapshot& shown) const override;

 private:
  LocalTable& own() const { return device_->table(id_); }
  template <class Action>
  MoveResult play(Action action) {
    return device_->play(id_, environment_.now(), action);
  }
  template <class Action>
  bool deal_with(Action action);
  // The first seat to move that is a person's, or kNoSeat.
  int person_to_move() const;
  int speed() const;

  std::shared_ptr<Device> device_;
  std::string id_;
  Environment environment_;
  std::deque<MoveResult> news_;
  // The view is built again only after the table has changed.
  mutable TableView view_;
  mutable std::optional<int> viewed_at_;
};

}  // namespace cartes
