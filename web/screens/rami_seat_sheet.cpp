#include "french/rami_words.h"
#include "screens/page.h"

namespace cartes::screens {
namespace {

using Occupant = std::optional<rami::Level>;

constexpr std::array<Occupant, 4> kOccupants{std::nullopt, rami::Level::Easy, rami::Level::Normal,
                                             rami::Level::Expert};

class RamiSeatSheet : public Screen {
 public:
  RamiSeatSheet(App& owner, int seat) : Screen(owner, {.is_sheet = true}), seat_(seat) {}

  void draw() override {
    const int rows = ui::is_sideways() ? 2 : 4;
    const int columns = 4 / rows;
    const Sheet sheet(app, "Qui prend cette place ?", rows * 68.F);
    for (int index = 0; index < 4; ++index) {
      draw_occupant(sheet.body.row(index / columns, rows, kGap).column(index % columns, columns, kGap),
                    kOccupants.at(index));
    }
  }

 private:
  void draw_occupant(Rect box, Occupant occupant) {
    Roster trial = app.party().roster(GameKind::Rami);
    const bool current = std::exchange(trial[seat_].bot, occupant) == occupant;
    const Player player = seated(trial)[seat_];
    const std::string role = occupant ? french::level_name(*occupant) + " · " + player.name : "Humain";
    const std::string note = occupant ? french::level_note(*occupant) : "Joue sur ce téléphone";
    if (!ui::button(box, player.emoji + " " + role,
                    {.look = current ? ui::Look::Gold : ui::Look::Plain, .detail = note, .name = role})) {
      return;
    }
    if (!app.party().set_bot(seat_, occupant)) return app.toast("Il faut au moins un humain à la table.");
    app.close();
  }

  int seat_;
};

}  // namespace

ScreenPtr rami_seat_sheet(App& app, int seat) { return std::make_unique<RamiSeatSheet>(app, seat); }

}  // namespace cartes::screens
