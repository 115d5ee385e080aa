#include "rami/solver/scratch.h"

#include <array>
#include <bit>
#include <utility>

namespace cartes::rami {
namespace {

struct FreeBlock {
  FreeBlock* next;
};

constexpr std::size_t kSmallestBlock = 64;
// AddressSanitizer can only watch memory that is really freed.
#ifdef CARTES_SANITIZE
constexpr int kKeptSizes = 0;
#else
constexpr int kKeptSizes = 18;
#endif

// A list for each power of two. The trainer plays on several threads.
thread_local std::array<FreeBlock*, kKeptSizes + 1> free_blocks{};

int size_class(std::size_t bytes) { return std::bit_width((bytes - 1) | (kSmallestBlock - 1)); }

}  // namespace

void* take_block(std::size_t bytes) {
  const int size = size_class(bytes);
  if (size > kKeptSizes) return ::operator new(bytes);
  FreeBlock*& first = free_blocks[size];
  return first == nullptr ? ::operator new(std::size_t{1} << size) : std::exchange(first, first->next);
}

void return_block(void* block, std::size_t bytes) {
  const int size = size_class(bytes);
  if (size > kKeptSizes) return ::operator delete(block);
  free_blocks[size] = new (block) FreeBlock{free_blocks[size]};
}

}  // namespace cartes::rami
