#pragma once

#include <algorithm>
#include <iterator>
#include <utility>

namespace cartes {

template <class List, class Item>
constexpr bool contains(const List& list, const Item& item) {
  return std::find(std::begin(list), std::end(list), item) != std::end(list);
}

template <class List>
constexpr bool has_index(const List& list, int index) {
  return index >= 0 && index < std::ssize(list);
}

constexpr bool is_within(int value, int low, int high) { return value >= low && value <= high; }

// Moves the item at `from` to index `to`. Returns false if either is out of range.
template <class List>
constexpr bool move_item(List& list, int from, int to) {
  if (!has_index(list, from) || !has_index(list, to)) return false;
  for (const int step = from < to ? 1 : -1; from != to; from += step)
    std::swap(list[from], list[from + step]);
  return true;
}

}  // namespace cartes
