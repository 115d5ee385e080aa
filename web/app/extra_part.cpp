#include "app/extra_part.h"

#include "platform/loading.h"
#include "platform/services.h"

namespace cartes::screens {
namespace {

class PartGate : public Screen {
 public:
  PartGate(App& owner, std::string_view part, std::function<ScreenPtr()> open)
      : Screen(owner, {}), part_(part), open_(std::move(open)) {}

  void draw() override {
    if (part_.await(begin_page(app, text::home_title_in_line()))) app.replace(open_());
  }

 private:
  ExtraPart part_;
  std::function<ScreenPtr()> open_;
};

}  // namespace

ScreenPtr once_loaded(App& app, std::string_view part, std::function<ScreenPtr()> open) {
  return ExtraPart(part).is_ready() ? open() : std::make_unique<PartGate>(app, part, std::move(open));
}

bool ExtraPart::is_ready() const { return platform::games_code::state(name_) == platform::Download::Ready; }

void ExtraPart::request() {
  if (!std::exchange(is_requested_, true)) platform::games_code::load(name_);
}

bool ExtraPart::await(Rect area) {
  request();
  const platform::Download state = platform::games_code::state(name_);
  if (state == platform::Download::Ready) return true;
  area = area.at_most(420, 220);
  const Rect button = area.cut_bottom(kButtonHeight, kGap);
  const bool is_outdated = state == platform::Download::Gone;
  ui::text(area,
           !has_failed(state) ? text::preload_waiting()
           : is_outdated      ? text::outdated_body()
                              : text::download_failed(),
           {.size = 20});
  if (!has_failed(state) || !ui::main_button(button, is_outdated ? text::update() : text::retry()))
    return false;
  is_outdated ? platform::updates::apply() : platform::games_code::load(name_);
  ui::wake_in(0);
  return false;
}

}  // namespace cartes::screens
