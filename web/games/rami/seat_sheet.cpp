#include "games/rami/screens.h"
#include "games/rami/text/words.h"

namespace cartes::screens {
namespace {

using Occupant = std::optional<rami::Level>;

constexpr std::array<Occupant, 5> kOccupants{std::nullopt, rami::Level::Beginner, rami::Level::Easy,
                                             rami::Level::Normal, rami::Level::Expert};

class RamiSeatSheet : public Screen {
 public:
  RamiSeatSheet(App& owner, int seat) : Screen(owner, {.is_sheet = true}), seat_(seat) {}

  void draw() override {
    const int columns = ui::is_landscape() ? 2 : 1;
    const int rows = (static_cast<int>(kOccupants.size()) + columns - 1) / columns;
    const Sheet sheet(app, text::seat_title(), rows * 68.F);
    for (int index = 0; index < std::ssize(kOccupants); ++index) {
      draw_occupant(sheet.body.row(index / columns, rows, kGap).column(index % columns, columns, kGap),
                    kOccupants.at(index));
    }
  }

 private:
  void draw_occupant(Rect box, Occupant occupant) {
    Roster trial = app.lobby().roster(GameKind::Rami);
    const bool current = std::exchange(trial[seat_].bot, occupant) == occupant;
    const Player player = seated(trial)[seat_];
    const std::string role =
        occupant ? text::level_and_name(text::level_name(*occupant), player.name) : text::human();
    const std::string note = occupant ? text::level_note(*occupant) : text::human_note();
    if (!ui::button(
            box, role,
            {.look = current ? ui::Look::Gold : ui::Look::Plain, .detail = note, .face = player.emoji}))
      return;
    if (!app.lobby().set_bot(seat_, occupant)) return app.toast(text::needs_a_human());
    app.close();
  }

  int seat_;
};

}  // namespace

ScreenPtr rami_seat_sheet(App& app, int seat) { return std::make_unique<RamiSeatSheet>(app, seat); }

}  // namespace cartes::screens
