#include "games/mise_a_sec/call_pad.h"

#include "games/mise_a_sec/parts.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

constexpr float kPromptHeight = 26;

std::pair<int, int> turn_of(const sec::View& view) { return {view.player, cards_left(view)}; }

// Unlike the buttons that answer, these are never gold: nothing waits for them.
bool call_button(Rect box, sec::Choice choice, bool on) {
  const std::string name = text::choice_name(choice);
  const ui::Touch touch =
      ui::control({.role = ui::Role::Toggle, .box = box, .label = text::call_name(name), .on = on});
  const ui::ScopedTransform transformed(ui::press_transform(box, touch));
  ui::fill(box, on ? ui::kText : ui::kPanel, ui::kRadius);
  if (!on) ui::outline(box, ui::faded(ui::kWhite, 0.45F), ui::kRadius, 1.5F);
  ui::label(box.inset(6, 3), choice >= sec::Choice::Ace ? text::rank_index(rank_of(choice)) : name,
            {.size = 20, .color = on ? ui::kOnGold : ui::kText});
  return touch.tapped;
}

}  // namespace

// The wait for an offline phone takes the pad's place, so that it can be ended.
bool CallPad::is_open() const {
  const sec::View& view = link_.view();
  const TableView& table = link_.session()->table();
  return awaits_answer(view) && !table.may_move && table.awaited == kNoChair &&
         !check(view, sec::Action::call(own_seat(link_), choices(question(view)).front()));
}

bool CallPad::is_one_row() const { return question(link_.view()) != sec::Question::Rank; }

float CallPad::height() const { return kPromptHeight + (is_one_row() ? 76 : 150); }

void CallPad::follow() {
  if (turn_ != turn_of(link_.view())) wanted_.reset();
  // A call that someone's arrival has made stale is sent again.
  if (!link_.is_sending()) is_sent_ = false;
}

void CallPad::draw(Rect area, bool names_question) {
  const sec::View& view = link_.view();
  const std::optional<sec::Choice> made = wanted_ ? wanted_ : view.own_call;
  const std::string name = text::isolated(link_.players()[view.player].name);
  const Cards compared = references(view);
  const std::string words = made               ? text::call_made(text::choice_name(*made))
                            : !names_question  ? text::call_prompt(name, flair_for(question(view)))
                            : compared.empty() ? text::call_next(name)
                                               : text::call_next_against(name, text::the_cards(compared));
  ui::text(area.cut_top(kPromptHeight + (names_question ? 12 : -2), 2), words,
           {.size = 16, .color = ui::kGold});
  const std::vector<sec::Choice> open = choices(question(view));
  const int count = static_cast<int>(open.size());
  for (int index = 0; index < count; ++index) {
    const Rect box = grid_cell(area, index, count, std::min(count, 5), 6);
    if (!call_button(box, open[index], made == open[index])) continue;
    wanted_ = open[index];
    is_sent_ = false;
    turn_ = turn_of(view);
    ui::play(ui::Cue::Tap);
    ui::wake_in(0);
  }
  if (wanted_ && wanted_ != view.own_call && !link_.is_sending() && !std::exchange(is_sent_, true))
    link_.send(sec::Action::call(own_seat(link_), *wanted_));
}

void draw_calls_result(Rect box, const sec::Link& link) {
  const std::vector<sec::Call>& calls = link.view().calls;
  const auto own = std::ranges::find(calls, own_seat(link), &sec::Call::seat);
  const ui::Color color = own == calls.end() ? ui::kText : own->flair > 0 ? ui::kSuccess : ui::kMuted;
  ui::text(box, text::calls_words(link.view(), link.players(), own_seat(link)),
           {.size = ui::is_television() ? 22.F : 16.F, .color = color});
}

}  // namespace cartes::screens
