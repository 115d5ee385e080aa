#pragma once

#include <cstddef>
#include <vector>

// Vectors for the searches' inner loops. Their memory is kept for the next one, so a search that has run
// once allocates nothing.
namespace cartes::rami {

void* take_block(std::size_t bytes);
void return_block(void* block, std::size_t bytes);

template <class T>
struct RecyclingAllocator {
  using value_type = T;

  RecyclingAllocator() = default;
  template <class Other>
  explicit RecyclingAllocator(const RecyclingAllocator<Other>&) {}

  // NOLINTBEGIN(bugprone-sizeof-expression): T may be a pointer.
  T* allocate(std::size_t count) { return static_cast<T*>(take_block(count * sizeof(T))); }
  void deallocate(T* block, std::size_t count) { return_block(static_cast<void*>(block), count * sizeof(T)); }
  // NOLINTEND(bugprone-sizeof-expression)
  bool operator==(const RecyclingAllocator&) const = default;
};

template <class T>
using Scratch = std::vector<T, RecyclingAllocator<T>>;

}  // namespace cartes::rami
