#include "app/backups.h"

#include "app/dialog.h"
#include "platform/services.h"
#include "text/save_words.h"

namespace cartes::screens {
namespace {

constexpr ui::TextStyle kBody{.size = 15, .align = ui::Align::Left};
constexpr ui::TextStyle kBackupNote{.size = 15, .color = ui::kMuted, .align = ui::Align::Left};
constexpr float kPadding = 12;
constexpr float kHeading = 24;

// A summary of a save, by which a player can recognise it.
struct SaveCard {
  SaveCard(const App& app, std::string_view label, const store::Backup& save)
      : title(save.written_at ? text::save_dated(label, platform::device::date(*save.written_at))
                              : std::string(label)) {
    std::vector<text::NamedGame> games;
    for (const ListedGame& game : app.code().games()) games.push_back({game.tile.id, game.tile.name});
    summary = text::save_summary(save.device, games);
  }

  float height(float width) const {
    return kHeading + ui::text_height(summary, kBody, width - 2 * kPadding) + 2 * kPadding - 4;
  }

  void draw(Rect box, bool is_offered) const {
    ui::fill(box, ui::kPanel, ui::kRadius);
    if (is_offered) ui::outline(box, ui::kGold, ui::kRadius, 1.5F);
    Rect inside = box.inset(kPadding, kPadding - 2);
    ui::text(inside.cut_top(kHeading), title,
             {.size = 15, .color = is_offered ? ui::kGold : ui::kMuted, .align = ui::Align::Left});
    ui::text(inside.cut_top(ui::text_height(summary, kBody, inside.w)), summary, kBody);
  }

  std::string title;
  std::string summary;
};

struct Wording {
  std::string_view title;
  std::string_view intro;
  std::string_view label;
  std::string_view accept;
  std::string_view done;
};

Wording wording_for(BackupSource source) {
  if (source == BackupSource::File)
    return {text::import_title(), text::import_intro(), text::file_label(), text::import_label(),
            text::imported()};
  if (source == BackupSource::SetAside)
    return {text::restore_title(), text::restore_intro(), text::copy_label(), text::restore(),
            text::restored()};
  return {text::save_title(), text::reappeared_intro(), text::old_save_label(), text::restore_old_save(),
          text::restored()};
}

class BackupSheet : public Screen {
 public:
  BackupSheet(App& owner, BackupSource source, store::Backup backup)
      : Screen(owner, {.is_sheet = true}),
        words_(wording_for(source)),
        offered_(owner, words_.label, backup),
        current_(owner, text::current_save_label(), owner.store().current()),
        backup_(std::move(backup)) {
    ui::announce(words_.intro);
  }

  void draw() override {
    const bool beside = ui::is_landscape();
    const float width = Sheet::content_width();
    const float card_width = beside ? (width - kGap) / 2 : width;
    const float first = offered_.height(card_width);
    const float second = current_.height(card_width);
    const float cards = beside ? std::max(first, second) : first + kGap + second;
    const float buttons = stacked(beside ? 1 : 2);
    Sheet sheet(app, words_.title,
                ui::text_height(words_.intro, kBackupNote, width) + 10 + cards + 12 + buttons);
    const Rect actions = sheet.body.cut_bottom(buttons, 12);
    {
      ui::List list(sheet.body, text::both_saves());
      list.paragraph(words_.intro, kBackupNote);
      Rect room = list.next(cards);
      offered_.draw(beside ? room.cut_left(card_width, kGap) : room.cut_top(first, kGap), true);
      current_.draw(room, false);
    }
    if (ui::main_button(answer_box(actions, 0, 2), words_.accept)) replace();
    if (ui::button(answer_box(actions, 1, 2), text::keep_current_save())) app.close();
  }

 private:
  void replace() {
    const bool was_blank = app.store().is_blank();
    const Callback undo = [&owner = app, before = app.store().current()] {
      owner.store().replace(before);
      owner.toast(text::replacing_undone());
    };
    app.store().replace(backup_);
    app.open_from_home(dialog(app, {.title = std::string(words_.done),
                                    .body = was_blank ? text::replaced_blank_save() : text::replaced_save(),
                                    .accept = text::go_on(),
                                    .decline = text::undo_replacing(),
                                    .on_decline = undo}));
  }

  Wording words_;
  SaveCard offered_;
  SaveCard current_;
  store::Backup backup_;
};

class BackupList : public Screen {
 public:
  BackupList(App& owner, std::vector<store::Backup> saves) : Screen(owner, {}), saves_(std::move(saves)) {
    for (const store::Backup& each : saves_) cards_.emplace_back(owner, text::copy_label(), each);
  }

  void draw() override {
    const std::string_view title = text::set_aside_title();
    ui::List list(begin_page(app, title).at_most(560, 1e4), title);
    list.paragraph(text::set_aside_intro(), kBackupNote);
    for (int index = 0; index < std::ssize(saves_); ++index) {
      const ui::ScopedId scope(index);
      const SaveCard& card = cards_[index];
      const Rect box = list.next(card.height(list.width()) + kTouchSize + kPadding);
      card.draw(box, false);
      const std::string name = text::restore_copy(card.title);
      if (ui::button(box.inset(kPadding, kPadding).cut_bottom(kTouchSize), text::restore(), {.name = name}))
        app.open(backup_sheet(app, BackupSource::SetAside, saves_[index]));
    }
  }

 private:
  std::vector<store::Backup> saves_;
  std::vector<SaveCard> cards_;
};

}  // namespace

ScreenPtr backup_sheet(App& app, BackupSource source, store::Backup backup) {
  return std::make_unique<BackupSheet>(app, source, std::move(backup));
}

ScreenPtr backup_list(App& app, std::vector<store::Backup> set_aside) {
  return std::make_unique<BackupList>(app, std::move(set_aside));
}

}  // namespace cartes::screens
