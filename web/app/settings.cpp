#include "app/backups.h"
#include "app/page.h"
#include "platform/family_tables.h"
#include "platform/files.h"
#include "platform/loading.h"
#include "platform/rooms.h"
#include "text/languages.h"
#include "text/save_words.h"

namespace cartes::screens {
namespace {

namespace files = platform::files;

class SettingsScreen : public Screen {
 public:
  explicit SettingsScreen(App& owner) : Screen(owner, {}), set_aside_(owner.store().restorable()) {}

  void draw() override {
    ui::List list(begin_page(app, text::settings()).at_most(560, 1e4), text::settings());
    draw_language(list);
    Settings& chosen = app.settings();
    ui::switch_row(list, text::sound(), text::sound_note(), chosen.sound);
    ui::switch_row(list, text::vibration(), text::vibration_note(), chosen.vibration);
    ui::switch_row(list, text::four_colours(), text::four_colours_note(), chosen.four_colours);
    ui::switch_row(list, text::large_text(), text::large_text_note(), chosen.large_text);
    for (const ListedGame& listed : app.code().games()) {
      if (const auto draw_part = app.game(listed.tile.id).draw_settings) draw_part(list, chosen);
    }
    draw_data(list);
    if (!ui::is_covered()) receive_file();
  }

 private:
  // Changing the language reloads the page, which would lose a game that could not be saved.
  void draw_language(ui::List& list) {
    using text::kLanguages;
    std::array<std::string_view, kLanguages.size()> names;
    std::ranges::transform(kLanguages, names.begin(), &text::Language::name);
    const auto current =
        static_cast<int>(std::ranges::find(kLanguages, platform::language::code(), &text::Language::code) -
                         kLanguages.begin());
    const std::optional<int> tapped =
        ui::segmented_control(list.next(48), names, current, text::language_title());
    if (!tapped || tapped == current) return;
    const Callback change = [code = kLanguages.at(*tapped).code] { platform::language::choose(code); };
    if (!app.store().is_unsaved()) return change();
    app.open(dialog(app, {.title = text::unsaved_title(),
                          .body = text::cannot_save(),
                          .accept = text::later(),
                          .decline = text::go_on(),
                          .on_decline = change}));
  }

  void draw_data(ui::List& list) {
    list.section(text::your_data());
    list.paragraph(text::your_data_note(), {.size = 15, .color = ui::kMuted, .align = ui::Align::Left});
    const Rect row = list.next(kButtonHeight);
    if (ui::button(row.column(0, 2, kGap), text::export_label(), {.name = text::export_name()}) &&
        files::offer(app.store().text()))
      app.toast(text::exported());
    if (ui::button(row.column(1, 2, kGap), text::import_label(), {.name = text::import_name()}))
      files::pick(save::kMaxBytes);
    if (!set_aside_.empty() && ui::link_row(list.next(58), text::set_aside_title(),
                                            text::copies_to_restore(static_cast<int>(set_aside_.size())))) {
      app.open(backup_list(app, set_aside_));
    }
    list.next(0);
    if (ui::button(list.next(kButtonHeight), text::erase(), {.look = ui::Look::Danger})) confirm_erasing();
  }

  void receive_file() {
    const files::Pick outcome = files::take_outcome();
    if (outcome == files::Pick::None) return;
    if (outcome == files::Pick::Unreadable) return refuse(text::file_unreadable());
    if (outcome == files::Pick::TooBig) return refuse(text::file_refusal(save::FileFault::TooBig));
    store::ImportedFile file = store::read_file(files::text(""));
    // Some systems compose or decompose the accents of a text that they save.
    for (const char* form : {"NFC", "NFD"}) {
      if (file.fault == save::FileFault::Damaged) file = store::read_file(files::text(form));
    }
    if (file.fault) return refuse(text::file_refusal(*file.fault));
    app.open(backup_sheet(app, BackupSource::File, std::move(file.backup)));
  }

  void refuse(const std::string& why) {
    app.open(dialog(app, {.title = text::import_refused_title(), .body = text::import_refused(why)}));
  }

  void confirm_erasing() {
    app.open(dialog(app, {.title = text::erase_title(),
                          .body = text::erase_body(),
                          .accept = text::erase_accept(),
                          .on_accept =
                              [this] {
                                app.store().erase();
                                if (platform::rooms::code() == platform::Download::Ready)
                                  platform::family_tables::forget_all();
                                platform::room_memory::erase();
                                platform::language::forget();
                                app.open_from_home(nullptr);
                                app.toast(text::erased());
                              },
                          .decline = text::cancel(),
                          .destroys = true}));
  }

  std::vector<store::Backup> set_aside_;
};

}  // namespace

ScreenPtr settings_entry(App& app) { return std::make_unique<SettingsScreen>(app); }

}  // namespace cartes::screens
