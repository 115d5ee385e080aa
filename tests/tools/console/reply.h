#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/notation.h"
#include "json/output.h"

namespace cartes::console {

// One JSON object, written field by field.
class Reply {
 public:
  explicit Reply(bool ok) {
    json_.is_wire = true;
    json_.begin_object();
    add("ok", ok);
  }

  template <class Value>
  void add(const char* name, const Value& value) {
    json_.name(name);
    write(value);
  }

  // A list of one value for each item.
  template <class List, class Projection>
  void add_each(const char* name, const List& items, Projection projection) {
    json_.name(name);
    json_.begin_list(items.size());
    for (const auto& item : items) write(std::invoke(projection, item));
    json_.end_list();
  }

  // For the fields that a room would send too.
  json::Output& json() { return json_; }

  std::string finish() {
    json_.end_object();
    return json_.text();
  }

 private:
  void write(bool flag) { json_.value(flag); }
  void write(int number) { json_.value(std::int64_t{number}); }
  void write(const char* text) { json_.value(std::string(text)); }
  void write(std::string_view text) { json_.value(std::string(text)); }
  void write(Card card) { json_.value(to_text(card)); }

  template <class Item>
  void write(const std::vector<Item>& list) {
    json_.begin_list(list.size());
    for (const Item& item : list) write(item);
    json_.end_list();
  }

  json::Output json_;
};

}  // namespace cartes::console
