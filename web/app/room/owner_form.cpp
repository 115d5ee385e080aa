#include "app/room/owner_form.h"

#include "app/phone_owner.h"
#include "people/names.h"
#include "platform/rooms.h"
#include "platform/services.h"

namespace cartes::screens::rooms {
namespace {

class OwnerSheet : public Screen {
 public:
  OwnerSheet(App& owner, GameId game, std::vector<Person> people, Callback then)
      : Screen(owner, {.is_sheet = true}), game_(game), people_(std::move(people)), then_(std::move(then)) {
    ui::announce(text::who_were_you_note());
  }

  void draw() override {
    const float note_height = ui::text_height(text::who_were_you_note(), kNote, Sheet::content_width());
    const Sheet sheet(app, text::who_were_you(),
                      note_height + 12 + (people_.size() + 1) * (kButtonHeight + 6));
    ui::List list(sheet.body, text::who_were_you());
    list.paragraph(text::who_were_you_note(), kNote);
    for (const Person& person : people_) {
      const std::string words =
          text::name_with_amount(text::isolated(person.name), text::sip_count(person.totals.sips));
      if (ui::button(list.next(kButtonHeight, 6), words, {.face = person.emoji})) answer(person.id);
    }
    if (ui::button(list.next(kButtonHeight, 6), text::none_of_them())) answer(0);
  }

 private:
  void answer(PersonId person) {
    Owner owner = read_owner(app);
    owner.note_identity(app.table(game_), person, platform::device::seconds());
    keep_owner(owner);
    app.close();
    then_();
  }

  GameId game_;
  std::vector<Person> people_;
  Callback then_;
};

}  // namespace

NameForm owner_form(App& app, GameId game) {
  NameForm form{.name = platform::room_memory::name()};
  form.is_known_to_abstain = [&app, game](std::string_view name) {
    return read_owner(app).is_abstaining(app.table(game), name);
  };
  form.abstains = form.is_known_to_abstain(form.name);
  return form;
}

void draw_sips_so_far(App& app, GameId game, ui::List& list, const NameForm& form) {
  const Owner owner = read_owner(app);
  const int sips = form.is_for_guest ? owner.acquaintance(app.table(game), form.name, {}).drunk.total()
                                     : owner.sips_outside(app.table(game), form.name, {}).total();
  if (sips == 0) return;
  list.paragraph(form.is_for_guest ? text::guest_sips_so_far(text::isolated(clean_name(form.name)), sips)
                                   : text::sips_so_far(sips),
                 {.size = 14, .color = ui::kWater, .align = ui::Align::Left});
}

void settle_owner(App& app, const NameForm& form, GameId game,
                  const std::function<void(std::vector<room::Request>)>& sit) {
  platform::room_memory::set_name(clean_name(form.name));
  if (!app.table(game).traits().has_sips) return sit({});
  const Callback go_on = [&app, game, form, sit] {
    Owner owner = read_owner(app);
    const bool abstains =
        form.abstains || (!form.was_switched && owner.is_abstaining(app.table(game), form.name));
    if (abstains || form.was_switched) owner.note_abstains(abstains);
    keep_owner(owner);
    // The room keeps « Ne boit pas » for a known name, unless an `abstain` request ends it.
    std::vector<room::Request> requests;
    if (form.was_switched && !abstains) requests.push_back({.kind = room::Kind::Abstain});
    sit(std::move(requests));
  };
  std::vector<Person> people = read_owner(app).possible_identities(app.table(game), form.name);
  if (people.empty()) return go_on();
  app.open(std::make_unique<OwnerSheet>(app, game, std::move(people), go_on));
}

}  // namespace cartes::screens::rooms
