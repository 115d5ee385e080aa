#include "ui/widgets.h"

#include <string>

#include "text/messages.h"
#include "ui/feedback.h"
#include "ui/motion.h"

namespace cartes::ui {
namespace {

constexpr float kSwitchWidth = 48;
constexpr float kRowPadding = 14;
constexpr TextStyle kRowTitle{.size = 17, .align = Align::Left};
constexpr TextStyle kRowNote{.size = 13.5F, .color = kMuted, .align = Align::Left};

bool tapped(const Touch& touch) {
  if (touch.tapped) play(Cue::Tap);
  return touch.tapped;
}

void title_and_note(Rect box, std::string_view title, std::string_view note) {
  if (!note.empty()) {
    const float note_height = std::min(text_height(note, kRowNote, box.w), box.h - 22);
    box = box.at_most(box.w, note_height + 24);
    label(box.cut_bottom(note_height), note, kRowNote);
  }
  label(box, title, kRowTitle);
}

}  // namespace

Transform press_transform(Rect box, const Touch& touch) {
  const float scale = touch.held ? 1 - std::min(0.06F, 6 / box.w) : 1;
  return {.pivot = box.center(), .scale = {scale, scale}, .opacity = touch.held ? 0.85F : 1};
}

bool button(Rect box, std::string_view words, const ButtonStyle& style) {
  std::string name(style.name.empty() ? words : style.name);
  if (!style.detail.empty()) name = text::name_and_detail(name, style.detail);
  const Touch touch = control({.box = box,
                               .label = name,
                               .key = style.key,
                               .hint = style.hint,
                               .enabled = style.enabled,
                               .primary = style.look == Look::Gold,
                               .shortcut = style.shortcut});
  Transform transform = press_transform(box, touch);
  if (!style.enabled) transform.opacity = 0.45F;
  const ScopedTransform transformed(transform);
  const bool gold = style.look == Look::Gold && style.enabled;
  if (gold) {
    gradient(box, rgb(0xF8D06B), rgb(0xEDB63C), kRadius);
  } else {
    fill(box, style.look == Look::Danger ? faded(kCardRed, 0.4F) : kRaised, kRadius);
  }
  const Color ink = gold ? kOnGold : kText;
  Rect inside = box.inset(box.w < 90 ? 4 : 8, 3);
  if (!style.face.empty()) emoji(inside.cut_left(std::min(46.F, inside.h - 8), 4), style.face);
  if (!style.detail.empty()) {
    inside = inside.at_most(inside.w, style.size * 1.4F + 20);
    label(inside.cut_bottom(17), style.detail, {.size = 13.5F, .color = ink});
  }
  label(inside, words, {.size = style.size, .color = ink});
  return tapped(touch);
}

bool icon_button(Rect box, Icon icon, std::string_view name, bool enabled, Color back) {
  const Touch touch = control({.box = box, .label = name, .enabled = enabled});
  Transform transform = press_transform(box, touch);
  if (!enabled) transform.opacity = 0.3F;
  const ScopedTransform transformed(transform);
  disc(box.center(), kTouchSize / 2, back);
  draw_icon(icon, box.centered(20, 20));
  return tapped(touch);
}

bool link_row(Rect box, std::string_view title, std::string_view summary) {
  const Touch touch = control({.box = box, .label = title, .hint = summary});
  const ScopedTransform transformed(press_transform(box, touch));
  fill(box, kPanel, kRadius);
  Rect inside = box.inset(kRowPadding, 4);
  draw_icon(Icon::Forward, inside.cut_right(16, 6).centered(16, 16));
  title_and_note(inside, title, summary);
  return tapped(touch);
}

bool switch_row(Rect box, std::string_view title, std::string_view explanation, bool& on) {
  const Touch touch =
      control({.role = Role::Switch, .box = box, .label = title, .hint = explanation, .on = on});
  if (touch.tapped) on = !on;
  fill(box, touch.held ? kRaised : kPanel, kRadius);
  Rect inside = box.inset(kRowPadding, 4);
  const Rect track = inside.cut_right(kSwitchWidth, kGap).centered(kSwitchWidth, 28);
  const float amount = smooth(title, on ? 1 : 0);
  fill(track, faded(kWhite, 0.24F), 14);
  fill(track, faded(kGold, amount), 14);
  const ImVec2 knob{mix(track.x + 14, track.right() - 14, amount), track.center().y};
  disc(knob, 11, on ? kOnGold : kText);
  if (on) draw_icon(Icon::Check, Rect::around(knob, 13, 13), kGold);
  title_and_note(inside, title, explanation);
  return tapped(touch);
}

bool switch_row(List& list, std::string_view title, std::string_view explanation, bool& on) {
  const float note = text_height(explanation, kRowNote, list.width() - 2 * kRowPadding - kSwitchWidth - kGap);
  return switch_row(list.next(std::max(kButtonHeight, note + 42)), title, explanation, on);
}

bool chip(Rect box, std::string_view words, bool on) {
  const Touch touch = control({.role = Role::Toggle, .box = box, .label = words, .on = on});
  const ScopedTransform transformed(press_transform(box, touch));
  fill(box, on ? kText : kPanel, 14);
  label(box.inset(4, 3), words, {.size = 14, .color = on ? kOnGold : kText});
  return tapped(touch);
}

std::optional<int> segmented_control(Rect box, std::span<const std::string_view> choices, int selected,
                                     std::string_view group) {
  const int count = static_cast<int>(choices.size());
  fill(box, kPanel, 14);
  const Rect first = box.column(0, count, 0);
  if (selected >= 0)
    fill(first.moved(first.w * smooth(group.empty() ? choices.front() : group, selected), 0).inset(3, 3),
         kText, 11);
  std::optional<int> chosen;
  for (int index = 0; index < count; ++index) {
    const Rect cell = box.column(index, count, 0);
    const bool on = index == selected;
    if (tapped(
            control({.role = Role::Toggle, .box = cell, .label = choices[index], .hint = group, .on = on})))
      chosen = index;
    label(cell.inset(6, 4), choices[index], {.size = 15, .color = on ? kOnGold : kText});
  }
  return chosen;
}

void pill(Rect box, std::string_view words, Color back, Color ink, float size) {
  fill(box, back, box.h / 2);
  label(box.inset(6, 1), words, {.size = size, .color = ink});
}

void emoji(Rect box, std::string_view face, Mood mood) {
  if (!draw_portrait(box, face, mood)) glyph(box.center(), face, {.size = std::min(box.w, box.h) * 0.8F});
}

}  // namespace cartes::ui
