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

std::string_view url_name(GameKind kind) { return facts_of(kind).id; }

std::optional<GameKind> game_in_url(std::string_view parameter) {
  const std::string value = platform::device::parameter(parameter);
  for (const GameFacts& game : kGames) {
    if (value == game.id) return game.kind;
  }
  return std::nullopt;
}

// A tutorial that the address asks for has no screen to wait on, so the page's loading screen stays.
bool has_tutorial_code() {
  const platform::Download state = platform::games_code::state();
  if (has_failed(state)) platform::call("shell.failDownload");
  return state == platform::Download::Ready;
}

}  // namespace

App::App(std::span<const GameEntry* const> games)
    : games_(games),
      tutorial_only_(game_in_url("tutoriel")),
      parent_has_exits_(tutorial_only_ && platform::device::framed() &&
                        platform::device::parameter("sortie") == "parent"),
      invited_to_(tutorial_only_ ? "" : platform::device::parameter("salon")),
      place_(tutorial_only_ || !invited_to_.empty() ? "" : platform::history::place()) {
  text::set_language(platform::language::code(), platform::language::translation());
  if (tutorial_only_ || !place_.empty()) platform::games_code::load();
  if (tutorial_only_ || !invited_to_.empty()) {
    store_->peek();
  } else {
    store_->open();
  }
}

const GameEntry& App::game(GameKind kind) const {
  return **std::ranges::find(games_, kind, &GameEntry::kind);
}

void App::start() {
  std::optional<GameKind> asked = tutorial_only_ ? tutorial_only_ : game_in_url("jeu");
  open(tutorial_only_ ? game(*asked).tutorial(*this) : home(*this));
  if (!invited_to_.empty()) {
    open(room_gate(*this, {.code = invited_to_}));
  } else if (asked && !tutorial_only_) {
    open(game(*asked).setup(*this));
  } else if (const GameEntry* entry = game_of_place()) {
    asked = entry->kind;
    bring_owner_home();
    entry->reopen(*this, std::string_view(place_).substr(url_name(entry->kind).size()));
  } else {
    follow_pending_tap();
  }
  // If another tab has the save, the parameter stays for the reload that takes the save over.
  if (asked && !store_->is_open_elsewhere()) platform::device::forget_parameter("jeu");
  navigate();
  // After a change of language, the settings keep their history entry while their code loads.
  platform::history::set_depth(static_cast<int>(kept_) - (once_loaded_ ? 0 : 1));
  platform::device::tell_parent("ready", asked ? url_name(*asked) : "", tutorial_only_.has_value());
  platform::call("shell.ready");
  started_ = true;
}

// Null unless the page was reloaded on one of that game's screens, and can go back there.
const GameEntry* App::game_of_place() const {
  if (platform::games_code::state() != platform::Download::Ready || store_->is_open_elsewhere())
    return nullptr;
  const auto game = std::ranges::find_if(
      games_, [&](const GameEntry* entry) { return place_.starts_with(url_name(entry->kind)); });
  return game == games_.end() ? nullptr : *game;
}

void App::note_place() {
  std::string place;
  for (auto screen = stack_.rbegin(); screen != stack_.rend() && place.empty(); ++screen)
    place = (*screen)->place();
  if (place != place_) platform::history::set_place(place_ = std::move(place));
}

// Sips drunk in a room, maybe in another tab, count on this phone too.
void App::bring_owner_home() {
  if (tutorial_only_ || !invited_to_.empty() || store_->is_open_elsewhere() || !visit_.expired()) return;
  if (!std::exchange(is_owner_due_, !platform::device::visible()) || platform::room_memory::owner().empty())
    return;
  Owner owner = read_owner(*this);
  bring_home(owner, lobby(), platform::room_memory::name());
  bring_companions_home(owner, lobby());
  keep_owner(owner);
}

// What was tapped on the page's home screen, before the game had arrived.
void App::follow_pending_tap() {
  const std::string pending_tap = platform::preload_page::take_pending_tap();
  for (const GameEntry* entry : games_) {
    if (pending_tap == url_name(entry->kind)) open(entry->setup(*this));
  }
  if (pending_tap == "join") open(room_gate(*this, {}));
  if (pending_tap == "tutorials") open(tutorial_menu(*this));
  if (pending_tap != "settings") return;
  navigate();
  open_when_loaded(settings);
}

void App::when_loaded(Callback then) {
  platform::games_code::load();
  if (platform::games_code::state() == platform::Download::Ready) return then();
  once_loaded_ = std::move(then);
  ui::announce(text::preload_waiting());
  ui::wake_in(0);
}

void App::open_when_loaded(ScreenPtr (*screen)(App&)) {
  when_loaded([this, screen] { open(screen(*this)); });
}

void App::await_code() {
  if (!once_loaded_) return;
  const platform::Download state = platform::games_code::state();
  if (state == platform::Download::Loading) {
    toast_ = text::preload_waiting();
    toast_at_ = ui::now() - 1;
    return;
  }
  toast_.clear();
  ui::forget_announcements();
  Callback then = std::exchange(once_loaded_, {});
  if (state == platform::Download::Ready) return then();
  const bool is_outdated = state == platform::Download::Gone || platform::updates::ready();
  open(dialog(*this, {.title = is_outdated ? text::outdated_title() : text::download_title(),
                      .body = is_outdated ? text::outdated_body() : text::download_failed(),
                      .accept = is_outdated ? text::update() : text::retry(),
                      .on_accept = is_outdated ? Callback(platform::updates::apply)
                                               : [this, then] { when_loaded(then); },
                      .decline = text::later()}));
}

void App::watch_storage() {
  if (gave_way_to_tab_) return;
  if (store_->is_open_elsewhere()) {
    gave_way_to_tab_ = true;
    kept_ = 0;
    open(other_tab(*this));
  } else if (std::optional<store::Backup> other = store_->take_reappeared()) {
    open(backup_sheet(*this, BackupSource::Reappeared, std::move(*other)));
  } else if (const std::string_view notice = store_->take_notice(); !notice.empty()) {
    open(dialog(*this, {.title = text::save_title(), .body = std::string(notice)}));
  }
}

void App::open(ScreenPtr screen) { opening_.push_back(std::move(screen)); }

void App::close() {
  if (kept_ > 1) {
    --kept_;
  } else if (tutorial_only_ && parent_has_exits_) {
    platform::device::tell_parent("close", url_name(*tutorial_only_), true);
  } else if (tutorial_only_) {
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

void App::play_for_real(GameKind kind) {
  if (parent_has_exits_) return platform::device::tell_parent("play", url_name(kind), true);
  if (tutorial_only_) return platform::device::reopen("jeu=" + std::string(url_name(kind)));
  open_from_home(game(kind).setup(*this));
}

void App::finished(GameKind kind, bool tutorial) {
  platform::device::tell_parent("finished", url_name(kind), tutorial);
}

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
  if (kept_ > 1) platform::games_code::load();
  if (!top().traits.is_behind_early_invite) platform::preload_page::close_invite();
  if (started_) platform::history::set_depth(static_cast<int>(kept_) - 1);
  platform::device::keep_awake(
      std::ranges::any_of(stack_, [](const ScreenPtr& screen) { return screen->traits.keeps_awake; }));
  platform::call("display.tint", theme().css_top);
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
  const ui::TextStyle style{.size = 15, .color = ui::kOnGold};
  const ui::Rect box = area.cut_top(ui::text_height(toast_, style, area.w - 28) + 20, 4);
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(toast_at_, 0.25))));
  ui::fill(box, ui::kText, ui::kRadius);
  ui::label(box.inset(14, 8), toast_, style);
}

bool App::draw() {
  if (!store_->ready()) return false;
  if (!started_ && tutorial_only_ && !has_tutorial_code()) return false;
  if (!started_ && !place_.empty() && platform::games_code::state() == platform::Download::Loading)
    return false;
  if (!started_) start();
  bring_owner_home();
  await_code();
  const Settings& chosen = lobby().settings();
  ui::preferences() = {chosen.sound, chosen.vibration, chosen.four_colours, chosen.large_text,
                       chosen.large_cards};
  if (ui::back_requested() && (kept_ > 1 || parent_has_exits_)) close();
  watch_storage();
  navigate();
  if (const VisitPtr visit = visit_.lock()) visit->update();
  navigate();
  notices_ = ui::safe_area().at_most(420, 1e4);
  notices_.cut_top(ui::kTouchSize + 6);
  draw_stack();
  draw_toast(notices_);
  if (const VisitPtr visit = visit_.lock()) visit->draw_notices(notices_);
  navigate();
  note_place();
  if (!invited_to_.empty() && stack_.size() == 1) {
    invited_to_.clear();
    platform::device::forget_parameter("salon");
    store_->open();
  }
  store_->save();
  return !store_->is_saving();
}

}  // namespace cartes::screens
