// What a session does besides at a family table.
#include "app/my_tables.h"
#include "app/room/family/screens.h"
#include "platform/family_tables.h"
#include "platform/services.h"

namespace cartes::screens::rooms {
namespace {

// A page that nobody has touched for this long may be a forgotten tab, however visible.
constexpr double kAttentionSeconds = 120;
constexpr float kNarrowestToast = 270;

}  // namespace

std::string RoomSession::name() const { return table_name(family().summary.name, code_); }

std::string RoomSession::key_of(ChairId chair) const {
  const auto found = std::ranges::find(family().keys, chair, &room::SeatKey::chair);
  return found != family().keys.end() ? found->key : "";
}

void RoomSession::erase() { is_leaving_ = ask({.kind = Kind::Erase}); }

void RoomSession::note_words_read() {
  const int last = book().last_word();
  if (table_.only_watches() || last <= std::max(read_word_, family().read_word)) return;
  enqueue({.kind = Kind::Read, .word = read_word_ = last});
}

void RoomSession::draw_waiting(Rect box) { draw_wait_button(app_, box, shared_from_this()); }

void RoomSession::open_words() { app_.open(words_page(app_, shared_from_this())); }

void RoomSession::follow_family(const TableView& before, bool has_reconnected) {
  if (family().summary.is_seated || family().is_closed)
    platform::family_tables::note(code_, write_frame(family().summary));
  const bool is_looking = platform::device::visible() && !is_replaying_;
  const bool is_new_turn = table_.may_move && (!before.may_move || has_reconnected);
  if (is_new_turn && platform::device::visible() && ui::now() < touched_at_ + kAttentionSeconds)
    enqueue({.kind = Kind::InSight});
  if (!has_reconnected && before.may_move && !table_.may_move && table_.is_playing) {
    touched_at_ = ui::now();
    has_ended_turn_ = true;
  }

  // A word that comes while the player looks on must not interrupt their turn with a sheet.
  const std::vector<room::Book::Word> fresh =
      book().words_after(std::exchange(heard_word_, book().last_word()), table_.you);
  if (has_reconnected || !is_looking) {
    has_news_to_tell_ = true;
  } else if (!fresh.empty()) {
    app_.toast(with_breaks(word_in_full(fresh.back()), kNarrowestToast));
  }
  if (!family().knocks.empty() && family().knocks.back().id > heard_knock_) has_news_to_tell_ = true;
}

// Once the missed turns have been played out.
void RoomSession::tell_family_news() {
  if (ui::pressed_anywhere()) touched_at_ = ui::now();
  if (is_replaying_ || table_.only_watches() || !platform::device::visible()) return;
  // One suggestion after each turn.
  if (std::exchange(has_ended_turn_, false) && !offer_notifications(app_, shared_from_this()))
    offer_own_link(app_, shared_from_this());
  // The end of a round is the next thing to see.
  if (table().is_end_unseen || !std::exchange(has_news_to_tell_, false)) return;
  if (const std::vector<room::Knock>& knocks = family().knocks;
      !knocks.empty() && knocks.back().id > heard_knock_) {
    heard_knock_ = knocks.back().id;
    app_.toast(text::knock_notice(static_cast<int>(knocks.size())));
  }
  std::vector<room::Book::Word> unread =
      book().words_after(std::max(read_word_, family().read_word), table_.you);
  if (unread.empty()) return;
  app_.open(unread_sheet(app_, shared_from_this(), std::move(unread)));
  note_words_read();
}

}  // namespace cartes::screens::rooms
