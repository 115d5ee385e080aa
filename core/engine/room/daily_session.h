#pragma once

#include <functional>

#include "local/local_session.h"
#include "room/request.h"

namespace cartes::room {

// A member's try at a family table's day's deal, against a computer. It runs on their phone, on a device of
// its own, which reaches neither the phone's save nor its record.
class DailySession : public LocalSession {
 public:
  // Called after the deal and after each move.
  using Keeper = std::function<void(const DailySession&)>;

  // The cards follow from the code and the day, so that they are not those of the deal that is played alone.
  static std::shared_ptr<DailySession> deal(std::string_view code, Day day, const Data& options,
                                            const TableView& room, Keeper keep);
  // Accepts any bytes. Null unless they are a `text()`.
  static std::shared_ptr<DailySession> read(std::string_view text, const TableView& room, Keeper keep);
  DailySession(std::shared_ptr<Device> device, Day day, const TableView& room, Keeper keep);

  // The day, a space, then a save.
  std::string text() const;
  Day day() const { return day_; }
  // The `daily` request, once the round is over.
  std::optional<Request> result() const;
  void set_pace(Pace pace) { own_device_->settings.pace = pace; }

  const TableView& table() const override;
  std::optional<News> next_news(const Snapshot& shown) override;

 private:
  const Table& played() const { return own_device_->table(game_); }

  std::shared_ptr<Device> own_device_;
  std::string game_;
  Day day_;
  bool has_advice_;
  bool has_assist_;
  Keeper keep_;
  mutable TableView shown_;
  mutable std::optional<int> shown_at_;
};

}  // namespace cartes::room
