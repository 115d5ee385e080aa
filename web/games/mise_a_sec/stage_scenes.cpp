#include "games/mise_a_sec/parts.h"
#include "games/mise_a_sec/stage.h"
#include "games/mise_a_sec/text/words.h"
#include "ui/card_art.h"

namespace cartes::screens {
namespace {

// The text grows with the space available.
float zoom_for(Rect stage) {
  return ui::is_television() ? 1.25F : std::clamp(std::min(stage.h / 430, stage.w / 340), 0.62F, 1.4F);
}

}  // namespace

void SecStage::draw_hand_over(Rect stage, Rect actions) {
  const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(since_, 0.3))));
  const Player& next = players_[view().player];
  const sec::Question asked = question(view());
  if (stage.h > 300)
    draw_entrance(stage.cut_top(stage.h * 0.27F), asked, ui::ease_out(ui::progress(since_, 0.7)));
  stage = stage.at_most(stage.w, 440);
  const float unit = stage.h / 100;
  ui::heading(stage.cut_top(18 * unit), text::question_name(asked),
              {.size = 32, .color = color_of(asked), .title = true}, 2);
  ui::text(stage.cut_top(18 * unit, unit), text::question_rule(asked),
           {.size = ui::is_television() ? 22.F : 16.F, .color = ui::kMuted});
  ui::text(stage.cut_bottom(11 * unit), text::dealer_with_hat(text::isolated(players_[view().dealer].name)),
           {.size = ui::is_television() ? 22.F : 16.F, .color = ui::kMuted});
  ui::emoji(stage.cut_top(20 * unit), next.emoji);
  ui::report({.role = ui::Role::Text, .box = stage, .label = hand_over_words()});
  ui::label(stage.cut_top(11 * unit),
            is_passed() && !is_hands_free() ? text::pass_the_phone_above_name() : text::next_to_guess(),
            {.size = 18});
  ui::label(stage, text::isolated(next.name), {.size = 42, .title = true});
  if (!is_ours()) return draw_waiting(actions, since_, Step::Question);
  if (ui::button(actions, take_turn_words(), {.look = ui::Look::Gold, .size = 20})) go(Step::Question);
}

void SecStage::draw_question(Rect stage, Rect actions) {
  const Player& player = players_[view().player];
  const Cards shown = references(view());
  const Cards& kept = view().seats[view().player].cards;
  {
    const ui::ScopedTransform transformed(ui::fade_in(ui::ease_out(ui::progress(since_, 0.3))));
    const float zoom = zoom_for(stage);
    stage = stage.at_most(stage.w, 520 * zoom + 60);
    ui::text(stage.cut_top(34 * zoom),
             (is_ours() ? text::your_guess : text::question_to)(player.emoji, text::isolated(player.name)),
             {.size = 25 * zoom});
    ui::heading(stage.cut_top(stage.h > 310 ? 76 * zoom : 32, 4),
                text::asked(text::question_name(question(view()))),
                {.size = 33 * std::max(zoom, 0.8F), .color = color_of(question(view())), .title = true}, 2);
    const bool given = references_drawn_ && !shown.empty();
    const std::string note = is_ours() && !is_owners() && !is_passed() ? hand_over_words()
                             : is_ours() && !view().callers.empty()
                                 ? text::callers_count(static_cast<int>(view().callers.size()))
                             : given && is_ours() ? text::reference_given()
                                                  : "";
    const Rect note_box = stage.cut_bottom(note.empty() && !(view().options.along && is_ours()) ? 0
                                           : stage.h > 200                                      ? 40
                                                                                                : 20,
                                           4);
    if (kept.size() > shown.size())
      draw_kept_cards(stage.cut_bottom(std::clamp(stage.h * 0.2F, 32.F, 70.F), 6), kept);
    const Rect hidden = draw_references(stage, shown, given ? ui::progress(since_ + 0.15, kFlipSeconds) : 1,
                                        holder_of(view().player));
    if (hidden.w > 20) ui::draw_card_back(hidden);
    ui::text(note_box, note, {.size = 15, .color = ui::kMuted});
  }
  if (!is_ours() || link_.is_sending()) return draw_waiting(actions, since_, step_);
  if (const auto choice = pick_choice(actions, view())) act(sec::Action::guess(*choice));
}

void SecStage::draw_double(Rect stage, Rect actions) {
  const Player& player = players_[view().player];
  const float zoom = zoom_for(stage);
  const float arrived = ui::overshoot(ui::progress(since_, 0.4));
  stage = stage.at_most(stage.w, 480 * zoom + 40);
  ui::text(stage.cut_top(30 * zoom), text::your_guess(player.emoji, text::isolated(player.name)),
           {.size = 22 * zoom});
  ui::heading(stage.cut_top(52 * zoom, 4), text::asked(text::question_name(sec::Question::Color)),
              {.size = 36 * zoom, .color = ui::kGold, .title = true}, 2);
  const Rect terms = stage.cut_bottom(std::max(54.F, 76 * zoom), 6).at_most(520, 1e4);
  ui::fill(terms, ui::kHollow, ui::kRadius);
  ui::outline(terms, ui::kGold, ui::kRadius, 1.5F);
  ui::text(terms.inset(8, 3), text::double_terms(view(), players_), {.size = std::max(16.F, 20 * zoom)});
  const Rect card = draw_references(stage, {}, 1);
  if (card.w > 20) {
    const ui::ScopedTransform transformed(
        {.pivot = card.center(), .scale = {arrived, arrived}, .angle = 0.08F});
    ui::draw_card_back(card);
    const ImVec2 badge{card.right() - card.w * 0.08F, card.y + card.w * 0.2F};
    ui::disc(badge, card.w * 0.25F, ui::kGold);
    ui::glyph(badge, text::times_two(), {.size = card.w * 0.26F, .color = ui::kOnGold, .title = true});
  }
  if (!is_ours() || link_.is_sending()) return draw_waiting(actions, since_, step_);
  const Rect stop = actions.cut_bottom(kButtonHeight, kGap);
  if (const auto choice = pick_choice(actions, view())) return act(sec::Action::double_on(*choice));
  if (ui::button(stop, text::keep_stake())) act(sec::Action::keep());
}

void SecStage::draw_reveal(Rect stage) {
  const sec::Answer& answer = *view().last;
  const sec::Reveal& reveal = latest(answer);
  const bool right = reveal.verdict == sec::Verdict::Right;
  const float zoom = zoom_for(stage);
  stage = stage.at_most(stage.w, 700);
  ui::text(stage.cut_top(std::max(20.F, 28 * zoom), 4),
           text::has_said(text::isolated(players_[answer.player].name), text::choice_name(reveal.choice)),
           {.size = std::max(15.F, 17 * zoom)});
  if (!view().calls.empty() && !answer.doubled) {
    const Rect line = stage.cut_bottom(std::clamp(stage.h * 0.12F, 22.F, 52.F), 2);
    if (settled_) draw_calls_result(line, link_);
  }
  const Rect whole = stage.at_most(stage.w, 380);
  // On a short, wide stage the words go beside the cards.
  const bool squat = stage.h < 190 || stage.w > 1.5F * stage.h;
  Rect words = squat ? stage.cut_right(stage.w * (ui::is_television() ? 0.5F : 0.6F), kGap)
                     : stage.cut_bottom(stage.h * 0.6F, 4);
  const float shown = settled_ ? ui::ease_out(ui::progress(settled_at_, 0.35)) : 0;
  ui::glow(stage.at_most(stage.h, 300), ui::faded(right ? ui::kSuccess : ui::kCardRed, 0.6F * shown));
  {
    // The cards turn at full size, then make way for the words. They are drawn once, and scaled on the way.
    const Rect area = settled_ ? stage : whole;
    const float scale = settled_ ? ui::mix(std::min(whole.h / stage.h, 1.7F), 1, shown) : 1;
    const ui::ScopedTransform placed({.pivot = area.center(),
                                      .scale = {scale, scale},
                                      .offset = (whole.center() - area.center()) * (1 - shown)});
    const Rect card =
        draw_references(area, answer.doubled ? Cards{} : answer.references, 1, holder_of(answer.player));
    if (!settled_) return draw_turning_card(card, reveal.card, since_, suspense());
    ui::draw_card(card, reveal.card);
    ui::report_image(card, text::card_name(reveal.card));
  }
  const float pop = ui::mix(0.6F, 1, ui::overshoot(shown));
  const ui::ScopedTransform transformed({.pivot = words.center(), .scale = {pop, pop}, .opacity = shown});
  ui::heading(words.cut_top(std::max(24.F, 36 * zoom)), text::verdict_words(answer),
              {.size = 30 * zoom, .color = right ? ui::kSuccess : ui::kError, .title = true}, 2);
  if (words.h > 84)
    ui::text(words.cut_top(std::max(28.F, words.h * 0.17F)), reaction_,
             {.size = std::max(14.F, 17 * zoom), .color = ui::kMuted});
  if (answer.drink) return draw_drink(words, link_, *answer.drink);
  draw_consequence(words, text::consequence(view(), players_, is_ours()));
}

}  // namespace cartes::screens
