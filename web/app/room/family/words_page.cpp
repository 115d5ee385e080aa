// The words that people leave with their turns.
#include <ranges>

#include "app/room/family/screens.h"
#include "cards/notation.h"
#include "people/names.h"
#include "people/unicode.h"
#include "platform/services.h"

namespace cartes::screens::rooms {
namespace {

using Word = room::Book::Word;

constexpr ui::TextStyle kSaid{.size = 16, .align = ui::Align::Left};
constexpr float kWordMargins = 68;

std::string body_of(const Word& word) {
  if (word.kind == Word::Kind::Left) return text::has_left_table(text::isolated(word.name));
  return word.kind == Word::Kind::Said
             ? word.text
             : text::seat_was_recovered(text::isolated(word.name), text::isolated(word.text));
}

float height_of(const Word& word, float width) {
  return 38 + ui::text_height(with_breaks(body_of(word), width - kWordMargins), kSaid, width - kWordMargins);
}

void draw_word(ui::List& list, const Word& word) {
  const ui::ScopedId scope(word.id);
  const bool is_said = word.kind == Word::Kind::Said;
  const std::string date = platform::device::date(word.at);
  Rect box = list.next(height_of(word, list.width()), 6);
  ui::report({.role = ui::Role::Text, .box = box, .label = text::name_and_detail(date, word_in_full(word))});
  ui::fill(box, ui::kPanel, ui::kRadius);
  if (!is_said) ui::outline(box.inset(1, 1), ui::kGold, ui::kRadius, 1);
  box = box.inset(12, 8);
  ui::emoji(box.cut_left(36, kGap).cut_top(36), word.kind == Word::Kind::Recovery ? "🔑" : word.emoji);
  ui::label(box.cut_top(22),
            is_said ? text::joined({text::isolated(word.name), date}, text::kTagSeparator) : date,
            {.size = 13, .color = ui::kMuted, .align = ui::Align::Left});
  ui::label(box, with_breaks(body_of(word), box.w), kSaid);
}

class WordsPage : public Screen {
 public:
  WordsPage(App& owner, RoomSessionPtr room)
      : Screen(owner, {.is_side_page = true}), room_(std::move(room)) {}

  void draw() override {
    ui::List list(begin_page(app, text::words_title()).at_most(460, 1e4), text::words_title());
    if (!room_->table().only_watches()) draw_form(list);
    const std::vector<Word>& words = room_->book().words;
    if (words.empty()) list.paragraph(text::no_words(), kNote);
    for (const Word& word : std::views::reverse(words)) draw_word(list, word);
    if (platform::device::visible()) room_->note_words_read();
  }

 private:
  void draw_form(ui::List& list) {
    const bool is_too_long = is_longer_than(typed_, room::kMaxWordLength);
    {
      // A new field is empty, even while the old one has the keyboard.
      const ui::ScopedId scope(sent_);
      if (draw_field(list, text::word_label(), text::word_hint(), typed_, is_too_long, true)) ui::wake_in(0);
    }
    if (is_too_long) draw_warning(list, text::word_over_limit(room::kMaxWordLength, name_length(typed_)));
    const bool is_usable = !is_too_long && !tidy_text(typed_).empty();
    const Rect send = list.next(kButtonHeight);
    app.keep_clear(send);
    if (ui::button(send, text::send_word(), {.look = ui::Look::Gold, .enabled = is_usable}) &&
        room_->ask({.kind = Kind::Word, .text = typed_})) {
      typed_.clear();
      ++sent_;
    }
    draw_wait(app, list, room_);
  }

  RoomSessionPtr room_;
  std::string typed_;
  int sent_ = 0;
};

class UnreadSheet : public Screen {
 public:
  UnreadSheet(App& owner, RoomSessionPtr room, std::vector<Word> words)
      : Screen(owner, {.is_sheet = true}), room_(std::move(room)), words_(std::move(words)) {
    ui::announce(word_in_full(words_.back()));
  }

  void draw() override {
    float height = kButtonHeight + 2;
    for (const Word& word : words_) height += height_of(word, Sheet::content_width()) + 6;
    Sheet sheet(app, text::words_title(), height);
    const Rect buttons = sheet.body.cut_bottom(kButtonHeight, kGap);
    {
      ui::List list(sheet.body, text::words_title());
      for (const Word& word : words_) draw_word(list, word);
    }
    if (ui::button(buttons.column(0, 2, kGap), text::answer_word())) app.replace(words_page(app, room_));
    if (ui::main_button(buttons.column(1, 2, kGap), text::understood())) app.close();
  }

 private:
  RoomSessionPtr room_;
  std::vector<Word> words_;
};

}  // namespace

std::string with_breaks(std::string_view words, float width) {
  std::vector<std::string> runs;
  for (const std::string_view run : split(words, ' ')) {
    // Letters differ in width, so the pieces are a little short.
    const float fitting = 0.9F * width / std::max(1.F, ui::text_width(run, kSaid));
    const int per_line =
        fitting >= 0.9F ? INT32_MAX : std::max(1, static_cast<int>(fitting * name_length(run)));
    const std::u32string points = unicode::decode(run);
    std::string& broken = runs.emplace_back();
    int count = 0;
    for (std::u32string_view rest = points; !rest.empty(); ++count) {
      if (count > 0 && count % per_line == 0) broken += '\n';
      const std::size_t size = unicode::first_character_size(rest);
      broken += unicode::encode(rest.substr(0, size));
      rest.remove_prefix(size);
    }
  }
  return text::joined(runs, " ");
}

std::string word_in_full(const Word& word) {
  return word.kind == Word::Kind::Said ? text::word_from(text::isolated(word.name), word.text)
                                       : body_of(word);
}

ScreenPtr words_page(App& app, RoomSessionPtr room) {
  return std::make_unique<WordsPage>(app, std::move(room));
}

ScreenPtr unread_sheet(App& app, RoomSessionPtr room, std::vector<Word> words) {
  return std::make_unique<UnreadSheet>(app, std::move(room), std::move(words));
}

}  // namespace cartes::screens::rooms
