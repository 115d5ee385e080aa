#include "app/app.h"

#include "app/backups.h"
#include "app/phone_owner.h"
#include "app/room_gate.h"
#include "platform/loading.h"
#include "platform/rooms.h"
#include "platform/services.h"
#include "ui/frame.h"
#include "ui/motion.h"
#include "ui/widgets.h"

namespace cartes::screens {
namespace {

constexpr double kToastSeconds = 4;

}  // namespace

using platform::Download;

App::App(std::span<const ListedGame> games)
    : code_(games),
      tutorial_only_(game_in_url("tutoriel")),
      parent_has_exits_(!tutorial_only_.empty() && platform::device::framed() &&
                        platform::device::parameter("sortie") == "parent"),
      invited_to_(tutorial_only_.empty() ? platform::device::parameter("salon") : ""),
      place_(tutorial_only_.empty() && invited_to_.empty() ? platform::history::place() : "") {
  text::set_language(platform::language::code(), platform::language::translation());
  for (const GameId game : {tutorial_only_, game_in_url("jeu"), game_of_place()}) code_.load(game);
  if (tutorial_only_.empty() && invited_to_.empty()) {
    store_.open();
  } else {
    store_.peek();
  }
}

std::shared_ptr<LocalSession> App::session(GameId game) {
  return std::make_shared<LocalSession>(store_.device(), game,
                                        Environment{platform::device::seconds, platform::device::seed});
}

GameId App::game_in_url(std::string_view parameter) const {
  const TileLook* found = code_.find_tile(platform::device::parameter(parameter));
  return found != nullptr ? found->id : "";
}

// Empty unless the page was reloaded on one of that game's screens.
GameId App::game_of_place() const {
  for (const ListedGame& game : code_.games()) {
    if (place_.starts_with(game.tile.id)) return game.tile.id;
  }
  return {};
}

void App::install_games() {
  if (!code_.install_arrived()) return;
  store_.open_tables();
  is_owner_due_ = true;
}

// Until the app is ready, the preload page stays up and shows any failed download.
bool App::is_ready() {
  using Readiness = store::Store::Readiness;
  install_games();
  Readiness readiness = store_.poll(code_.state(kEveryGame) == Download::Ready);
  if (readiness == Readiness::NeedsEveryGame && !std::exchange(has_asked_for_games_, true))
    readiness = store_.poll(load(kEveryGame) == Download::Ready);
  const Download needed = code_.state(readiness == Readiness::NeedsEveryGame ? kEveryGame : tutorial_only_);
  if (has_failed(needed)) platform::call("shell.failDownload");
  if (readiness != Readiness::Ready || needed != Download::Ready) return false;
  if (started_) return true;
  // A game may keep its tutorial in an extra part, which can only follow the game's own.
  if (const std::string part = std::string(tutorial_only_) + "_tutorial"; !tutorial_only_.empty()) {
    if (!std::exchange(has_asked_for_tutorial_, true)) platform::games_code::load(part);
    if (platform::games_code::state(part) == Download::Loading) return false;
  }
  // A tile tapped on the page leads straight to its set-up, with no second home screen in between.
  const TileLook* tile = code_.find_tile(platform::preload_page::take_pending_tap());
  const GameId tapped = tile != nullptr ? tile->id : "";
  if (std::exchange(awaited_game_, tapped) != tapped) load(tapped);
  return std::ranges::none_of(std::array{game_in_url("jeu"), game_of_place(), tapped},
                              [this](GameId game) { return code_.state(game) == Download::Loading; });
}

void App::start() {
  // A saved game's tile note and resume button need that game's code, so fetch it now.
  for (const ListedGame& listed : code_.games()) {
    if (device().find(listed.tile.id) != nullptr) load(listed.tile.id);
  }
  GameId asked = tutorial_only_.empty() ? game_in_url("jeu") : tutorial_only_;
  open(tutorial_only_.empty() ? home(*this) : game(asked).tutorial(*this));
  // Navigate now: a later change of page would cancel a screen that waits for its code.
  if (invited_to_.empty()) navigate();
  if (!invited_to_.empty()) {
    open(room_gate(*this, {.code = invited_to_}));
  } else if (!asked.empty() && tutorial_only_.empty()) {
    open_when_loaded(asked, &GameEntry::setup);
  } else if (code_.find_entry(game_of_place()) != nullptr && !store_.is_open_elsewhere()) {
    asked = game_of_place();
    bring_owner_home();
    game(asked).reopen(*this, std::string_view(place_).substr(asked.size()));
  } else {
    follow_pending_tap();
  }
  // If another tab has the save, the parameter stays for the reload that takes the save over.
  if (!asked.empty() && !store_.is_open_elsewhere()) platform::device::forget_parameter("jeu");
  navigate();
  // After a change of language, the settings keep their history entry while their code loads.
  platform::history::set_depth(static_cast<int>(kept_) -
                               (awaited_game_ == kEveryGame && once_loaded_ ? 0 : 1));
  platform::device::tell_parent("ready", asked, !tutorial_only_.empty());
  platform::call("shell.ready");
  started_ = true;
}

void App::note_place() {
  std::string place;
  for (auto screen = stack_.rbegin(); screen != stack_.rend() && place.empty(); ++screen)
    place = (*screen)->place();
  if (place != place_) platform::history::set_place(place_ = std::move(place));
}

// Sips drunk in a room, maybe in another tab, count on this phone too.
void App::bring_owner_home() {
  if (!tutorial_only_.empty() || !invited_to_.empty() || store_.is_open_elsewhere() || !room_.expired())
    return;
  if (!std::exchange(is_owner_due_, !platform::device::visible()) || platform::room_memory::owner().empty())
    return;
  Owner owner = read_owner(*this);
  for (LocalTable& each : device().tables) {
    if (each.is_installed() && each.traits().has_sips)
      owner.bring_home(each, device().evening, platform::room_memory::name());
  }
  keep_owner(owner);
}

// What was tapped on the page's home screen, before the game had arrived.
void App::follow_pending_tap() {
  const std::string pending_tap = platform::preload_page::take_pending_tap();
  if (const TileLook* tapped = code_.find_tile(pending_tap)) open_when_loaded(tapped->id, &GameEntry::setup);
  if (pending_tap == "join") open(room_gate(*this, {}));
  if (pending_tap == "tutorials") open(tutorial_menu(*this));
  if (pending_tap == "settings") open_settings();
}

Download App::load(GameId game) {
  code_.load(game);
  install_games();
  return code_.state(game);
}

void App::when_loaded(GameId game, Callback then) {
  if (load(game) == Download::Ready) return then();
  awaited_game_ = game;
  once_loaded_ = std::move(then);
  ui::announce(text::preload_waiting());
  ui::wake_in(0);
}

void App::open_when_loaded(GameId id, ScreenPtr (*GameEntry::*screen)(App&)) {
  when_loaded(id, [this, id, screen] { open((game(id).*screen)(*this)); });
}

void App::open_settings() {
  // A direct call would bring their code into the first part, which web/site/build/wasm-parts.js refuses.
  static decltype(&settings_entry) volatile entry = settings_entry;
  when_loaded(kEveryGame, [this] { open(entry(*this)); });
}

void App::await_code() {
  if (!once_loaded_) return;
  const Download state = code_.state(awaited_game_);
  if (state == Download::Loading) {
    toast_ = text::preload_waiting();
    toast_at_ = ui::now() - 1;
    return;
  }
  toast_.clear();
  ui::forget_announcements();
  Callback then = std::exchange(once_loaded_, {});
  if (state == Download::Ready) return then();
  if (state == Download::Gone || platform::updates::ready()) {
    return open(dialog(*this, {.title = text::outdated_title(),
                               .body = text::outdated_body(),
                               .accept = text::update(),
                               .on_accept = platform::updates::apply,
                               .decline = text::later()}));
  }
  open(dialog(*this, {.title = text::download_title(),
                      .body = text::download_failed(),
                      .accept = text::retry(),
                      .on_accept = [this, game = awaited_game_, then] { when_loaded(game, then); },
                      .decline = text::later()}));
}

void App::watch_storage() {
  if (gave_way_to_tab_) return;
  if (store_.is_open_elsewhere()) {
    gave_way_to_tab_ = true;
    kept_ = 0;
    open(other_tab(*this));
  } else if (std::optional<store::Backup> other = store_.take_reappeared()) {
    open(backup_sheet(*this, BackupSource::Reappeared, std::move(*other)));
  } else if (const std::string_view notice = store_.take_notice(); !notice.empty()) {
    open(dialog(*this, {.title = text::save_title(), .body = std::string(notice)}));
  }
}

void App::open(ScreenPtr screen) { opening_.push_back(std::move(screen)); }

void App::close() {
  if (kept_ > 1) {
    --kept_;
  } else if (parent_has_exits_) {
    platform::device::tell_parent("close", tutorial_only_, true);
  } else if (!tutorial_only_.empty()) {
    platform::device::reopen("");
  }
}

void App::replace(ScreenPtr screen) {
  if (kept_ > 0) --kept_;
  open(std::move(screen));
}

void App::open_from_home(ScreenPtr screen) {
  kept_ = 1;
  opening_.clear();
  if (screen) open(std::move(screen));
}

void App::play_for_real(GameId id) {
  if (parent_has_exits_) return platform::device::tell_parent("play", id, true);
  if (!tutorial_only_.empty()) return platform::device::reopen("jeu=" + std::string(id));
  open_from_home(game(id).setup(*this));
}

void App::finished(GameId id, bool tutorial) { platform::device::tell_parent("finished", id, tutorial); }

void App::toast(std::string message) {
  ui::announce(message);
  toast_ = std::move(message);
  toast_at_ = ui::now();
}

void App::keep_clear(ui::Rect part) {
  if (part.x < notices_.right() && part.right() > notices_.x && part.bottom() + 4 > notices_.y)
    notices_.cut_top(part.bottom() + 4 - notices_.y);
}

const ui::Theme& App::theme() const {
  const ui::Theme* topmost = &ui::kNight;
  for (const ScreenPtr& screen : stack_) {
    if (screen->traits.theme != nullptr) topmost = screen->traits.theme;
  }
  return *topmost;
}

void App::navigate() {
  if (kept_ == stack_.size() && opening_.empty()) return;
  bool page_changed = false;
  for (; stack_.size() > kept_; stack_.pop_back())
    page_changed = page_changed || !stack_.back()->traits.is_sheet;
  ids_.resize(kept_);
  for (ScreenPtr& screen : opening_) {
    page_changed = page_changed || !screen->traits.is_sheet;
    stack_.push_back(std::move(screen));
    ids_.push_back(next_id_++);
  }
  opening_.clear();
  kept_ = stack_.size();
  // A dialog that has just been answered closes without cancelling what it asked for.
  if (page_changed) once_loaded_ = {};
  is_owner_due_ = true;
  if (!top().traits.is_behind_early_invite) platform::preload_page::close_invite();
  if (started_) platform::history::set_depth(static_cast<int>(kept_) - 1);
  platform::device::keep_awake(
      std::ranges::any_of(stack_, [](const ScreenPtr& screen) { return screen->traits.keeps_awake; }));
  platform::call("display.tint", theme().css_top);
  platform::set_television(top().traits.is_television);
  if (!started_) return;
  opened_at_ = ui::now();
  if (page_changed) page_shown_at_ = opened_at_;
  ui::guard_against_double_tap();
}

void App::draw_stack() {
  std::size_t page = stack_.size() - 1;
  while (page > 0 && stack_[page]->traits.is_sheet) --page;
  ui::gradient(ui::whole_screen().inset(-1, -1), theme().top, theme().bottom);
  const ui::ScopedTransform transformed({.opacity = ui::ease_out(ui::progress(page_shown_at_, 0.22))});
  for (std::size_t index = page; index < stack_.size(); ++index) {
    const ui::ScopedId scope(ids_[index]);
    ui::set_covered(index + 1 < stack_.size());
    stack_[index]->draw();
  }
}

void App::draw_toast(ui::Rect& area) {
  if (ImGui::IsMouseClicked(0) && ui::now() > toast_at_) toast_.clear();
  if (toast_.empty() || ui::reached(toast_at_ + kToastSeconds)) return;
  const ui::TextStyle style{.size = ui::is_television() ? 20.F : 15.F, .color = ui::kOnGold};
  const ui::Rect box = area.cut_top(ui::text_height(toast_, style, area.w - 28) + 20, 4);
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(toast_at_, 0.25))));
  ui::fill(box, ui::kText, ui::kRadius);
  ui::label(box.inset(14, 8), toast_, style);
}

bool App::draw() {
  if (!is_ready()) return false;
  if (!started_) start();
  bring_owner_home();
  await_code();
  const Settings& chosen = settings();
  ui::preferences() = {chosen.sound, chosen.vibration, chosen.four_colours, chosen.large_text,
                       chosen.large_cards};
  if (ui::back_requested() && (kept_ > 1 || parent_has_exits_)) close();
  watch_storage();
  navigate();
  if (const auto room = room_.lock()) room->update();
  navigate();
  notices_ = ui::safe_area().at_most(420, 1e4);
  notices_.cut_top(ui::kTouchSize + 6);
  // On a television they cover the title, and leave the cards and the code in sight.
  if (ui::is_television()) notices_ = ui::safe_area().cut_left(470);
  draw_stack();
  draw_toast(notices_);
  if (const auto room = room_.lock()) room->draw_notices(notices_);
  navigate();
  note_place();
  if (!invited_to_.empty() && stack_.size() == 1) {
    invited_to_.clear();
    platform::device::forget_parameter("salon");
    store_.open();
  }
  store_.save();
  return !store_.is_saving();
}

}  // namespace cartes::screens
