#include "games/mise_a_sec/stage.h"

#include "games/mise_a_sec/parts.h"
#include "games/mise_a_sec/scoreboard.h"
#include "games/mise_a_sec/text/voice.h"
#include "games/mise_a_sec/text/words.h"
#include "mise_a_sec/finale.h"
#include "ui/feedback.h"

namespace cartes::screens {
namespace {

constexpr float kHandOverLine = 30;
// In place of kReadingSeconds, for a phone in the middle of the table.
constexpr double kGlanceSeconds = 2.8;
// The same, for a phone whose calls are not in sight yet: the next player does not wait for its call.
constexpr double kCallerSeconds = 2.2;

}  // namespace

SecStage::SecStage(App& app, SessionPtr session, bool is_resumed)
    : app_(app), link_(std::move(session)), players_(link_.players()), since_(ui::now()), before_(view()) {
  references_drawn_ = view().history.empty();
  if (const int own = own_seat(link_); own != kNoSeat && view().seats[own].first_round > view().round)
    app.toast(text::table_news({.kind = sec::Event::Kind::Joined, .seat = own}, view(), players_));
  if (view().options.finale != sec::Finale::Off) finale_part_.request();
  if (has_finale_begun(view())) {
    step_ = Step::Finale;
    // The page may have closed before the last round's last result was seen.
    if (view().last) {
      app.toast(text::last_card_was(text::card_name(latest(*view().last).card),
                                    text::consequence(view(), players_, false)));
    }
    return;
  }
  // A game that another phone dealt begins with its first round's rule too.
  if (!is_resumed ||
      (!table().plays_all_seats() && view().history.empty() && view().phase != sec::Phase::Over))
    return;
  step_ = view().phase == sec::Phase::Guess ? Step::Question : Step::Reveal;
  if (step_ == Step::Reveal && !view().last) step_ = Step::Finished;
  if (step_ == Step::Reveal) ui::announce(result_words());
  // The page may have closed before that result was seen.
  if (step_ == Step::Question && view().last) {
    app.toast(text::last_card_was(text::card_name(latest(*view().last).card),
                                  text::consequence(view(), players_, is_ours())));
  }
}

sec::Answer SecStage::moment() const {
  if (step_ == Step::Reveal) return *view().last;
  if (has_finale_begun(view()))
    return {view().round, view().phase == sec::Phase::Pyramid ? sec::kNobody : view().player, sec::kNobody};
  return {view().round, view().player, view().dealer};
}

SecStage::Step SecStage::next_step() const {
  if (has_finale_begun(view())) return Step::Finale;
  if (view().phase != sec::Phase::Guess) return step_;
  // A new round's rule would leave no time to call its first card.
  return view().round != view().last->round && !calls_.is_open() ? Step::HandOver : Step::Question;
}

void SecStage::go(Step step) {
  finale_.reset();
  step_ = step;
  since_ = ui::now();
  ui::guard_against_double_tap();
  if (step == Step::HandOver)
    ui::announce(text::one_then_another(text::question_name(question(view())), hand_over_words()));
  if (step != Step::Question && step != Step::DoubleCall) return;
  const bool doubling = step == Step::DoubleCall;
  ui::announce(text::question_for(
      players_[view().player].name, text::question_name(doubling ? sec::Question::Color : question(view())),
      doubling ? text::double_terms(view(), players_) : text::card_names(references(view()))));
}

void SecStage::act(const sec::Action& action) {
  link_.send(action);
  receive();
}

void SecStage::receive() {
  sec::View earlier = view();
  const auto news = link_.receive();
  if (!news) return;
  // The first card has been played, so the rest of the game can come.
  if (!is_tutorial_) more_part_.request();
  // More news may be waiting.
  ui::wake_in(0);
  const auto happened = [&](sec::Event::Kind kind) {
    return std::ranges::find(news->events, kind, &sec::Event::kind) != news->events.end();
  };
  for (const sec::Event& event : news->events) {
    if (std::string words = text::table_news(event, view(), players_); !words.empty())
      app_.toast(std::move(words));
  }
  calls_.follow();
  if (follow_finale(earlier, *news)) {
    if (happened(sec::Event::Kind::NewDeck)) app_.toast(text::new_deck());
    return;
  }
  // Declining the double under carte blanche leaves the answer as it was.
  const bool declined = earlier.phase == sec::Phase::Double && view().phase == sec::Phase::Give;
  if (!view().last || (view().last == earlier.last && !declined)) {
    references_drawn_ = (references_drawn_ && !happened(sec::Event::Kind::TakenBack)) ||
                        happened(sec::Event::Kind::ReferenceDrawn);
    return follow_table(earlier);
  }
  before_ = std::move(earlier);
  reaction_ = happened(sec::Event::Kind::Revealed) ? text::reaction(view()) : "";
  references_drawn_ = happened(sec::Event::Kind::ReferenceDrawn);
  new_deck_ = happened(sec::Event::Kind::NewDeck);
  go(Step::Reveal);
  settled_ = false;
  if (happened(sec::Event::Kind::Revealed) || happened(sec::Event::Kind::DoubleRevealed)) {
    ui::play(ui::Cue::Card);
  } else {
    settle();
  }
}

bool SecStage::follow_finale(sec::View& earlier, const sec::Link::Received& news) {
  if (step_ == Step::Finished && view().phase == sec::Phase::Over) return true;
  const bool is_untouched = has_finale_begun(view()) && view().last && view().phase != sec::Phase::Over;
  if (step_ != Step::Finale) {
    // The last round's last result stays on show until the table moves on.
    if (!has_finale_begun(view()) || (is_untouched && (view().last != earlier.last || step_ == Step::Reveal)))
      return false;
    settled_ = true;
    go(Step::Finale);
  } else if (!has_finale_begun(view())) {
    go(Step::Question);
  } else if (finale_ && is_on_road_ == view().road.has_value()) {
    finale_->follow(earlier);
    if (!news.events.empty()) before_ = std::move(earlier);
  } else {
    finale_.reset();
  }
  return true;
}

void SecStage::update_finale() {
  if (finale_ ? finale_->is_finished() : view().phase == sec::Phase::Over && !has_road_guess(view()))
    return go(Step::Finished);
  if (finale_ || !finale_part_.is_ready()) return;
  // A direct call would bring the finale's code into the game's own part, and fail the build.
  static decltype(&mise_a_sec_finale_entry) volatile entry = mise_a_sec_finale_entry;
  finale_ = entry(app_, link_);
  is_on_road_ = view().road.has_value();
}

// Someone came or went, or a turn was skipped or taken back.
void SecStage::follow_table(const sec::View& earlier) {
  if (view().player == earlier.player && view().round == earlier.round && view().phase == earlier.phase &&
      view().last == earlier.last)
    return;
  settled_ = true;
  if (view().phase == sec::Phase::Over) {
    step_ = Step::Finished;
  } else {
    go(view().last == earlier.last ? Step::HandOver : Step::Question);
  }
}

// The pause before the card turns. It is longer for a higher stake, a double or the last round.
double SecStage::suspense() const {
  const bool is_last_round = before_.round + 1 == std::ssize(before_.options.rounds);
  return 0.4 + 0.15 * (stake(before_) - 1) + (view().last->doubled ? 0.7 : 0) + (is_last_round ? 0.35 : 0);
}

void SecStage::go_after(double since, double seconds, Step next) {
  // An open sheet pauses the game, and the wait starts again once it closes.
  if (ui::is_covered() && table().can_pause) return;
  if (ui::reached(std::max(since, table().can_pause ? app_.opened_at() : since) + seconds)) go(next);
}

void SecStage::settle() {
  const sec::Answer& answer = *view().last;
  settled_ = true;
  settled_at_ = ui::now();
  ui::guard_against_double_tap();
  ui::play(latest(answer).verdict == sec::Verdict::Right ? ui::Cue::Right : ui::Cue::Wrong);
  ui::announce(reaction_.empty() ? result_words() : text::one_then_another(reaction_, result_words()));
  if (std::exchange(new_deck_, false)) app_.toast(text::new_deck());
}

float SecStage::actions_height() const {
  // A television has no button, only a line on who is awaited.
  if (ui::is_television()) return 40;
  if (step_ == Step::Question) return calls_.is_open() ? calls_.height() : choices_height(view());
  if (step_ == Step::DoubleCall) return choices_height(view()) + kGap + kButtonHeight;
  if (step_ == Step::HandOver) return kButtonHeight + kGap;
  // The height must not depend on the answer, or the layout would give the result away early.
  return settled_ && view().phase == sec::Phase::Give && is_ours()
             ? std::max(stacked(2), people_height(std::ssize(candidates(view()))))
             : stacked(2);
}

// Replaces the buttons while another phone plays. This phone moves on to `next` by itself.
void SecStage::draw_waiting(Rect actions, double since, Step next) {
  const std::string name = text::isolated(players_[view().player].name);
  const bool is_away = link_.presence(view().player) == Presence::Away || awaited_leader() != nullptr;
  if (calls_.is_open() && step_ == Step::Question) return calls_.draw(actions);
  if (calls_.is_open() && calls_.is_one_row() && step_ == Step::Reveal) {
    calls_.draw(actions, true);
    return go_after(since, kReadingSeconds, next);
  }
  if (calls_.is_open()) {
    if (ui::main_button(actions.cut_bottom(kButtonHeight + kGap, 4), text::call_next(name))) return go(next);
    return go_after(since, kCallerSeconds, next);
  }
  const std::string words = link_.is_sending()         ? text::sending()
                            : next != step_ || is_away ? hand_over_words()
                                                       : text::is_thinking(name);
  if (!offer_to_stop_waiting(*link_.session(), actions.at_most(actions.w, 64)))
    ui::text(actions.at_most(actions.w, 60), words, {.size = 20, .color = ui::kGold});
  if (next != step_) go_after(since, kReadingSeconds, next);
}

void SecStage::draw_follow_up(Rect actions) {
  const ui::ScopedTransform transformed({.opacity = ui::progress(settled_at_, 0.3)});
  const ui::ButtonStyle style{.look = ui::Look::Gold, .size = 20};
  if (has_finale_begun(view())) {
    if (!ui::is_television() && ui::button(actions.cut_bottom(kButtonHeight + kGap, 4),
                                           text::on_to_finale(view().pyramid.has_value()), style))
      return go(Step::Finale);
    if (table().has_lobby) go_after(settled_at_, kReadingSeconds, Step::Finale);
    return;
  }
  if (view().phase != sec::Phase::Over && (!is_ours() || link_.is_sending()))
    return draw_waiting(actions, settled_at_, next_step());
  if (view().phase == sec::Phase::Give) {
    if (const auto seat = pick_person(actions, link_, candidates(view()), winnings(view())))
      act(sec::Action::give(*seat));
    return;
  }
  if (view().phase == sec::Phase::Double) {
    // A double that the limit makes pointless is not put forward.
    const auto look = [&](bool doubles) {
      return doubles == double_can_add(view()) ? ui::Look::Gold : ui::Look::Plain;
    };
    if (ui::button(actions.row(0, 2, kGap), text::double_or_nothing(), {.look = look(true)}))
      go(Step::DoubleCall);
    if (ui::button(actions.row(1, 2, kGap), text::keep_stake(), {.look = look(false)}))
      act(sec::Action::keep());
    return;
  }
  const Rect button = actions.cut_bottom(kButtonHeight + kGap, 4);
  if (view().phase == sec::Phase::Over) {
    if (offer_recap(button, link_, settled_at_)) step_ = Step::Finished;
  } else if (view().round != view().last->round) {
    if (ui::button(button, text::next_round(), style)) go(Step::HandOver);
    if (is_hands_free()) go_after(settled_at_, kGlanceSeconds, Step::HandOver);
  } else {
    ui::text(actions.cut_bottom(kHandOverLine + 10), hand_over_words(), {.size = 17, .color = ui::kGold});
    if (ui::button(button, take_turn_words(), style)) go(Step::Question);
    if (is_hands_free()) go_after(settled_at_, kGlanceSeconds, Step::Question);
  }
}

void SecStage::update() {
  receive();
  if (step_ == Step::Finale) update_finale();
  if (!settled_ && (ui::progress(since_, suspense() + kFlipSeconds) >= 1 || ui::pressed_anywhere())) settle();
}

void SecStage::draw(Rect body) {
  if (finale_ && finale_->needs_more_room()) return draw_scene(body);
  const Rect scoreboard = body.cut_top(scoreboard_height(scores(), body.w), 6);
  app_.keep_clear(scoreboard);
  if (const auto seat = draw_scoreboard(scoreboard, scores(), link_, moment()))
    app_.open(sec_cards_sheet(app_, link_, *seat));
  draw_scene(body);
}

void SecStage::draw_scene(Rect body) {
  const bool is_golden = is_doubling() || step_ == Step::Finale;
  const ui::Color tint = is_golden ? ui::kGold : color_of(view().options.rounds[moment().round]);
  ui::glow(body.centered(body.w * 0.9F, body.h * 0.7F), ui::faded(tint, is_doubling() ? 0.2F : 0.13F));
  if (step_ == Step::Finale && !finale_) return void(finale_part_.await(body));
  if (step_ == Step::Finale) return finale_->draw(body);
  const Rect actions = cut_actions(body, actions_height()).at_most(520, 1e4);
  const ui::ScopedId scope(static_cast<int>(step_));
  if (step_ == Step::HandOver) {
    draw_hand_over(body, actions);
    if (is_hands_free()) go_after(since_, kGlanceSeconds, Step::Question);
  } else if (step_ == Step::Question) {
    draw_question(body, actions);
  } else if (step_ == Step::DoubleCall) {
    draw_double(body, actions);
  } else if (step_ == Step::Reveal) {
    draw_reveal(body);
    if (settled_) draw_follow_up(actions);
  }
}

}  // namespace cartes::screens
