#include "app/name_form.h"
#include "games/mise_a_sec/more/screens.h"
#include "games/mise_a_sec/text/words.h"
#include "people/names.h"

namespace cartes::screens {
namespace {

using ActionKind = sec::Action::Kind;

// A page, so that the phone's keyboard leaves the field in sight.
class ArrivalForm : public Screen {
 public:
  ArrivalForm(App& owner, sec::Link& link)
      : Screen(owner, {}), link_(link), form_(guest_form(link.session())) {}

  void draw() override {
    ui::List list(begin_page(app, text::pause_join()).at_most(460, 1e4), text::pause_join());
    const std::string name = clean_name(form_.name);
    const Arrival who = name.empty() ? Arrival{} : link_.session()->arrival(form_.name);
    const std::string obstacle =
        who.seat != kNoSeat
            ? text::already_seated(text::isolated(name), text::isolated(link_.players()[who.seat].name))
            : "";
    const bool is_accepted = form_.draw(list, !link_.view().options.sober, text::join_accept(), obstacle);
    if (obstacle.empty() && name_key(who.name) != name_key(name))
      list.paragraph(text::name_taken(text::isolated(who.name)), kNote);
    if (is_accepted &&
        link_.session()->join(form_.name, form_.was_switched ? std::optional(form_.abstains) : std::nullopt))
      app.close();
  }

 private:
  sec::Link& link_;
  NameForm form_;
};

class SecPause : public Screen {
 public:
  SecPause(App& owner, sec::Link& link) : Screen(owner, {.is_sheet = true}), link_(link) {}

  void draw() override {
    const char* title = !asking_                       ? text::pause()
                        : asking_ == ActionKind::Leave ? text::who_leaves()
                                                       : text::who_abstains();
    const Sheet sheet(app, title,
                      asking_                     ? count_present(view()) * 58.F
                      : table().plays_all_seats() ? 440
                                                  : 372);
    const ui::ScopedId scope(asking_ ? 1 : 0);
    ui::List list(sheet.body, title);
    if (asking_) return draw_people(list);
    draw_moves(list);
    if (table().has_lobby && has_aid(view()) && ui::button(list.next(kButtonHeight, 6), text::cards_out()))
      app.replace(more::deck_sheet(app, link_));
    ui::switch_row(list, text::sound(), "", app.settings().sound);
    if (table().plays_all_seats()) draw_middle_switch(app, list);
  }

 private:
  const sec::View& view() const { return link_.view(); }
  const TableView& table() const { return link_.session()->table(); }
  std::string name_at(int seat) const { return text::isolated(link_.players()[seat].name); }

  void send(const sec::Action& action) {
    link_.send(action);
    app.close();
  }

  // Empty if it can be played.
  const char* obstacle_to(const sec::Action& action) const {
    const std::optional<sec::Refusal> refusal = check(view(), action);
    if (!refusal) return may_ask(link_, action) ? "" : text::pause_leaders();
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
    app.close();
    settle_names(app, link_.session(),
                 [&owner = app, &link = link_] { owner.open(std::make_unique<ArrivalForm>(owner, link)); });
  }

  void draw_moves(ui::List& list) {
    const bool is_for_self = !table().leads();
    // The leader chooses someone afterwards, so any seat that is still there stands for them all.
    const auto present = std::ranges::find(view().seats, false, &sec::Seat::has_left);
    const int seat = is_for_self ? own_seat(link_) : static_cast<int>(present - view().seats.begin());
    const int last = subject_of(view(), {ActionKind::Redo});
    const std::string redo = last != sec::kNobody ? text::pause_redo(name_at(last)) : text::pause_redo_none();
    const std::string skip = view().phase == sec::Phase::Road ? text::pause_skip_road()
                             : view().pyramid                 ? text::pause_skip_claim()
                                                              : text::pause_skip(name_at(view().player));
    if (offer(list, "↩️", redo, {ActionKind::Redo})) send({ActionKind::Redo});
    if (view().phase != sec::Phase::Pyramid && offer(list, "⏭️", skip, {ActionKind::Skip}))
      send({ActionKind::Skip});
    if (!is_for_self && offer(list, "👋", text::pause_join(), {ActionKind::Join})) open_arrival();
    const auto offer_for_someone = [&](ActionKind kind, std::string_view face, const char* words) {
      if (seat == sec::kNobody || !offer(list, face, words, {.kind = kind, .seat = seat})) return;
      asking_ = kind;
      ui::guard_against_double_tap();
    };
    offer_for_someone(ActionKind::Leave, "🚪", is_for_self ? text::pause_leave_self() : text::pause_leave());
    if (!view().options.sober)
      offer_for_someone(ActionKind::Abstain, "💧",
                        is_for_self ? text::pause_abstain_self() : text::pause_abstain());
  }

  void draw_people(ui::List& list) {
    for (int seat = 0; seat < std::ssize(view().seats); ++seat) {
      const sec::Action action{.kind = *asking_, .seat = seat};
      const Player& player = link_.players()[seat];
      if (check(view(), action) || !may_ask(link_, action) ||
          (asking_ == ActionKind::Abstain && player.abstains))
        continue;
      if (ui::button(list.next(kButtonHeight, 6), name_at(seat), {.name = player.name, .face = player.emoji}))
        send(action);
    }
  }

  sec::Link& link_;

  // The move that waits for a name.
  std::optional<ActionKind> asking_;
};

}  // namespace

ScreenPtr more::pause_sheet(App& app, sec::Link& link) { return std::make_unique<SecPause>(app, link); }

}  // namespace cartes::screens
