#include "screens/page.h"

namespace cartes::screens {
namespace {

class SettingsScreen : public Screen {
 public:
  explicit SettingsScreen(App& owner) : Screen(owner, {}) {}

  void draw() override {
    ui::List list(begin_page(app, "Réglages").at_most(560, 1e4), "Réglages");
    Settings chosen = app.party().settings();
    ui::switch_row(list, "Son", "De courtes notes à chaque coup.", chosen.sound);
    ui::switch_row(list, "Vibration", "Sur les téléphones qui le permettent.", chosen.vibration);
    ui::switch_row(list, "Jeu à quatre couleurs", "Carreau en bleu, trèfle en vert.", chosen.four_colours);
    ui::switch_row(list, "Texte plus grand", "Partout où la place le permet.", chosen.large_text);
    app.party().set_settings(chosen);
    list.section("Tes données");
    list.paragraph(
        "Prénoms, scores et parties restent sur cet appareil. Rien n’est envoyé, et il n’y a pas de compte.",
        {.size = 15, .color = ui::kMuted, .align = ui::Align::Left});
    if (ui::button(list.next(kButtonHeight), "Effacer toutes les données", {.look = ui::Look::Danger}))
      confirm_erasing();
  }

 private:
  void confirm_erasing() {
    app.open(dialog(
        app,
        {.title = "Tout effacer ?",
         .body = "Les joueurs, les réglages, la soirée et les parties en cours seront perdus pour de bon.",
         .accept = "Tout effacer",
         .on_accept =
             [this] {
               app.erase_all();
               app.open_from_home(nullptr);
               app.toast("Toutes les données sont effacées.");
             },
         .decline = "Annuler",
         .destroys = true}));
  }
};

}  // namespace

ScreenPtr settings(App& app) { return std::make_unique<SettingsScreen>(app); }

}  // namespace cartes::screens
