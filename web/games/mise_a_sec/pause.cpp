#include "app/phone_owner.h"
#include "app/renaming.h"
#include "evening/names.h"
#include "games/mise_a_sec/screens.h"
#include "games/mise_a_sec/text/words.h"

namespace cartes::screens {
namespace {

using Move = sec::Action::Kind;

int own_seat(const SecLink& link, const Visit& visit) { return place_of(link.players(), visit.hall().you); }

// A page, so that the phone's keyboard leaves the field in sight.
class Arrival : public Screen {
 public:
  Arrival(App& owner, SecLink& link, Visit* visit) : Screen(owner, {}), link_(link), visit_(visit) {
    if (visit == nullptr)
      form_.is_known_to_abstain = [&owner](std::string_view name) {
        return owner.lobby().arrival(name).abstains;
      };
  }

  void draw() override {
    ui::List list(begin_page(app, text::pause_join()).at_most(460, 1e4), text::pause_join());
    const std::string name = clean_name(form_.name);
    // A room decides for itself who a name is.
    const Player who =
        visit_ == nullptr && !name.empty() ? app.lobby().arrival(form_.name) : Player{.name = name};
    const int seat = place_of(link_.players(), who.id);
    const std::string obstacle =
        seat >= 0 && !link_.view().seats[seat].has_left
            ? text::already_seated(text::isolated(name), text::isolated(link_.players()[seat].name))
            : "";
    const bool is_accepted = form_.draw(list, !link_.view().options.sober, text::join_accept(), obstacle);
    if (obstacle.empty() && name_key(who.name) != name_key(name))
      list.paragraph(text::name_taken(text::isolated(who.name)), kNote);
    if (is_accepted && send()) app.close();
  }

 private:
  bool send() {
    if (visit_ != nullptr) return visit_->add_guest(form_.name, form_.abstains);
    link_.send({.kind = Move::Join,
                .name = form_.name,
                .abstains = form_.was_switched ? std::optional(form_.abstains) : std::nullopt});
    return true;
  }

  SecLink& link_;
  Visit* visit_;
  NameForm form_ = guest_form(app);
};

class SecPause : public Screen {
 public:
  SecPause(App& owner, SecLink& link, Visit* visit)
      : Screen(owner, {.is_sheet = true}), link_(link), visit_(visit) {}

  void draw() override {
    const char* title = !asking_                 ? text::pause()
                        : asking_ == Move::Leave ? text::who_leaves()
                                                 : text::who_abstains();
    const Sheet sheet(app, title, asking_ ? count_present(view()) * 58.F : visit_ != nullptr ? 372 : 440);
    const ui::ScopedId scope(asking_ ? 1 : 0);
    ui::List list(sheet.body, title);
    if (asking_) return draw_people(list);
    draw_moves(list);
    if (visit_ != nullptr && view().options.aid && ui::button(list.next(kButtonHeight, 6), text::cards_out()))
      app.replace(sec_deck_sheet(app, view()));
    Settings settings = app.lobby().settings();
    if (ui::switch_row(list, text::sound(), "", settings.sound)) app.lobby().set_settings(settings);
    if (visit_ == nullptr) draw_middle_switch(app, list);
  }

 private:
  const sec::View& view() const { return link_.view(); }
  std::string name_at(int seat) const { return text::isolated(link_.players()[seat].name); }

  void send(const sec::Action& action) {
    link_.send(action);
    app.close();
  }

  // Empty if it can be played.
  const char* obstacle_to(const sec::Action& action) const {
    const std::optional<sec::Refusal> refusal = check(view(), action);
    if (!refusal) return may_ask(link_, visit_, action) ? "" : text::pause_leaders();
    if (refusal == sec::Refusal::TableFull) return text::pause_is_full();
    if (refusal == sec::Refusal::TwoLeft) return text::pause_two_left();
    if (refusal == sec::Refusal::NothingToRedo) return text::pause_redo_once();
    return refusal == sec::Refusal::GameOver ? text::game_is_over() : text::pause_waits();
  }

  bool offer(ui::List& list, std::string_view face, std::string_view words, const sec::Action& action) const {
    const std::string_view obstacle = obstacle_to(action);
    return ui::button(list.next(kButtonHeight + 2, 6), words,
                      {.enabled = obstacle.empty(), .detail = obstacle, .size = 16, .face = face});
  }

  // The list may hold the newcomer's name, typed over someone else's.
  void open_arrival() {
    const Callback open = [&owner = app, &link = link_, visit = visit_] {
      owner.open(std::make_unique<Arrival>(owner, link, visit));
    };
    app.close();
    if (visit_ != nullptr) return open();
    settle_names(app, GameKind::Sec, open);
  }

  void draw_moves(ui::List& list) {
    const bool is_for_self = visit_ != nullptr && !leads(visit_->hall());
    const int seat = is_for_self ? own_seat(link_, *visit_) : view().dealer;
    const std::string redo =
        view().last ? text::pause_redo(name_at(view().last->player)) : text::pause_redo_none();
    if (offer(list, "↩️", redo, {Move::Redo})) send({Move::Redo});
    if (offer(list, "⏭️", text::pause_skip(name_at(view().player)), {Move::Skip})) send({Move::Skip});
    if (!is_for_self && offer(list, "👋", text::pause_join(), {Move::Join})) open_arrival();
    const auto offer_for_someone = [&](Move kind, std::string_view face, const char* words) {
      if (seat == sec::kNobody || !offer(list, face, words, {.kind = kind, .seat = seat})) return;
      asking_ = kind;
      ui::guard_against_double_tap();
    };
    offer_for_someone(Move::Leave, "🚪", is_for_self ? text::pause_leave_self() : text::pause_leave());
    if (!view().options.sober)
      offer_for_someone(Move::Abstain, "💧",
                        is_for_self ? text::pause_abstain_self() : text::pause_abstain());
  }

  void draw_people(ui::List& list) {
    for (int seat = 0; seat < std::ssize(view().seats); ++seat) {
      const sec::Action action{.kind = *asking_, .seat = seat};
      const Player& player = link_.players()[seat];
      if (check(view(), action) || !may_ask(link_, visit_, action) ||
          (asking_ == Move::Abstain && player.abstains))
        continue;
      if (ui::button(list.next(kButtonHeight, 6), name_at(seat), {.name = player.name, .face = player.emoji}))
        send(action);
    }
  }

  SecLink& link_;
  Visit* visit_;
  // The move that waits for a name.
  std::optional<Move> asking_;
};

}  // namespace

bool may_ask(const SecLink& link, const Visit* visit, const sec::Action& action) {
  if (visit == nullptr) return true;
  return !visit->is_behind() &&
         room::is_allowed(link.view(), action, own_seat(link, *visit), leads(visit->hall()));
}

ScreenPtr sec_pause(App& app, SecLink& link, Visit* visit) {
  return std::make_unique<SecPause>(app, link, visit);
}

}  // namespace cartes::screens
