#include "text/pattern.h"

namespace cartes::text {
namespace {

struct Filler {
  std::string_view names;
  std::span<const Value> values;
  const Grammar& grammar;
  Text text = {};

  // `count` is what # stands for, inside a plural.
  void add(std::string_view rest, std::string_view count) {
    while (!rest.empty()) {
      std::string_view words = take_until(rest, '{');
      for (std::size_t mark = 0; !count.empty() && (mark = words.find('#')) != Text::npos;
           words.remove_prefix(mark + 1))
        text.append(words.substr(0, mark)).append(count);
      text += words;
      if (!rest.empty()) add_field(take_until(rest, '}'), count);
    }
  }

  void add_field(std::string_view field, std::string_view count) {
    const Value& value = values[place_in(names, take_word(field, ','))];
    const Text shown = value.is_number ? std::to_string(value.number) : Text(value.text);
    const std::string_view form = take_word(field, ',');
    const bool is_plural = form == "plural";
    if (!is_plural && form != "select") {
      text += form.empty() ? shown : grammar.inflect(form, shown);
      return;
    }
    while (!field.empty()) {
      std::string_view selector = take_word(field, '{');
      const std::string_view branch = take_until(field, '}');
      if (selector.starts_with('=')) selector.remove_prefix(1);
      if (selector == shown || selector == "other" ||
          (is_plural && selector == grammar.plural_of(value.number)))
        return add(branch, is_plural ? shown : count);
    }
  }
};

}  // namespace

Text fill(std::string_view pattern, std::string_view names, std::span<const Value> values,
          const Grammar& grammar) {
  Filler filler{names, values, grammar};
  filler.add(pattern, {});
  return std::move(filler.text);
}

}  // namespace cartes::text
