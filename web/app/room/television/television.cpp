// The one screen of a television: its lobby, then the match, then the rankings in turn.
#include "app/extra_part.h"
#include "app/recap.h"
#include "app/room/television/screens.h"
#include "platform/rooms.h"
#include "ui/confetti.h"

namespace cartes::screens::rooms {
namespace {

constexpr double kFirstPageSeconds = 20;
constexpr double kPageSeconds = 8;

class Television : public Screen {
 public:
  Television(App& owner, RoomSessionPtr room)
      : Screen(owner, {.theme = owner.tile(room->game()).theme, .keeps_awake = true, .is_television = true}),
        room_(std::move(room)),
        game_(owner.game(room_->game())),
        part_(game_.television_part),
        qr_code_(platform::rooms::qr_code(room_->code())),
        link_(platform::rooms::link(room_->code())) {
    link_.erase(0, link_.find("//") + 2);
    part_.request();
  }

  void draw() override {
    // The zoom comes with the next pass.
    if (!ui::is_television() && !ui::is_covered()) return ui::wake_in(0);
    Rect area = ui::safe_area().inset(6, 4);
    const Rect bar = area.cut_top(52, 6);
    if (room_->table().seats.empty()) {
      draw_bar(bar, app.tile(room_->game()).name(), false);
      return draw_television_lobby(app, area, *room_, qr_code_, link_);
    }
    if (!scene_ && !part_.await(area)) return draw_bar(bar, app.tile(room_->game()).name(), true);
    if (!scene_) scene_ = game_.television(app, room_);
    scene_->update();
    if (scene_->is_finished()) return draw_recap(bar, area);
    pages_.clear();
    draw_bar(bar, scene_->title(), true);
    scene_->draw(area);
  }

 private:
  struct Page {
    std::string title;
    Ranking ranking;
  };

  void draw_bar(Rect bar, std::string_view title, bool has_code) {
    const auto square = [](Rect box) { return box.centered(kTouchSize, kTouchSize); };
    if (ui::icon_button(square(bar.cut_left(kTouchSize, 12)), ui::Icon::Back, text::back())) app.close();
    if (ui::icon_button(square(bar.cut_right(kTouchSize, 12)), ui::Icon::People, text::see_room()))
      room_->open_lobby();
    Rect code = bar.cut_right(has_code ? 400 : 0, 12);
    ui::heading(bar, title, {.size = 28, .align = ui::Align::Left, .title = true});
    if (!has_code) return;
    ui::report_image(code, text::name_with_amount(text::room_code(), room_->code()));
    ui::label(code.cut_right(170, 10), room_->code(),
              {.size = 36, .color = ui::kGold, .align = ui::Align::Right, .title = true});
    const ui::TextStyle small{.size = 17, .color = ui::kMuted, .align = ui::Align::Right};
    const std::string site = link_.substr(0, std::min(link_.find("/?"), link_.find('?')));
    if (ui::fits(code.row(1, 2, 0), site, small)) ui::label(code.cut_bottom(code.h / 2), site, small);
    ui::label(code, text::room_code(), small);
  }

  void collect_pages() {
    const ScreenPtr screen = game_.recap(app, room_);
    // The scene has finished, so this is the recap itself, and no screen that waits for it.
    const auto& recap = static_cast<const Recap&>(*screen);
    for (const Recap::Tab& tab : recap.tabs()) {
      Ranking ranking = tab.ranking();
      const std::vector<RecapRow> rows = std::move(ranking.rows);
      for (std::size_t first = 0; first < rows.size(); first += kTelevisionRows) {
        ranking.rows.assign(rows.begin() + first,
                            rows.begin() + std::min<std::size_t>(first + kTelevisionRows, rows.size()));
        pages_.push_back({pages_.empty() ? recap.title() : tab.name, ranking});
      }
    }
    page_ = 0;
    recap_at_ = page_at_ = ui::now();
  }

  void draw_recap(Rect bar, Rect area) {
    if (pages_.empty()) collect_pages();
    if (pages_.size() > 1 && ui::reached(page_at_ + (page_ == 0 ? kFirstPageSeconds : kPageSeconds))) {
      page_ = (page_ + 1) % pages_.size();
      page_at_ = ui::now();
      ui::wake_in(0);
    }
    draw_bar(bar, pages_[page_].title, true);
    Rect headline = area.cut_top(48, 6);
    if (!room_->table().is_behind) {
      ui::text(headline.cut_right(300, 12), next_game_words(room_->table()),
               {.size = 19, .color = ui::kMuted, .align = ui::Align::Right});
    }
    ui::heading(headline, pages_[page_].ranking.headline,
                {.size = 36, .color = ui::kGold, .align = ui::Align::Left, .title = true}, 2);
    draw_television_ranking(area, pages_[page_].ranking, page_at_);
    ui::draw_confetti(recap_at_, pages_.front().ranking.confetti);
  }

  RoomSessionPtr room_;
  const GameEntry& game_;
  ExtraPart part_;
  std::string qr_code_;
  // Without its scheme.
  std::string link_;
  std::unique_ptr<TelevisionScene> scene_;
  std::vector<Page> pages_;
  std::size_t page_ = 0;
  double page_at_ = 0;
  double recap_at_ = 0;
};

}  // namespace

ScreenPtr television(App& app, RoomSessionPtr room) {
  return std::make_unique<Television>(app, std::move(room));
}

}  // namespace cartes::screens::rooms
