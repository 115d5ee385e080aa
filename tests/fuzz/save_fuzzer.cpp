// Feeds the loader with edited saves, and plays on whatever it accepts.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "party/random_moves.h"
#include "save/save.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace cartes {
namespace {

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "A loaded save broke this: %s\n", what);
  std::abort();
}

void play_on(Party party, Random random) {
  constexpr int kMoves = 6;
  const Seconds now = party.state().evening.last_move;
  for (int move = 0; move < kMoves; ++move) {
    if (party.is_unfinished(GameKind::Sec)) {
      require(party.act(legal_move(*party.sec_view(), random), now).ok(), "a legal answer is accepted");
    }
    if (party.is_unfinished(GameKind::Rami)) {
      const rami::View view = party.rami_view(party.rami_view(kNoSeat).player);
      require(party.act(legal_move(view, random), now).ok(), "a legal Rami move is accepted");
    }
    require(is_valid(party.state()), "a move keeps the state valid");
  }
  require(save::read(save::write(party, 1)).party == party, "a save reads back the same");
  for (const GameKind kind : {GameKind::Sec, GameKind::Rami}) party.standings(kind);
  party.replay_sec(1, now);
  party.replay_rami(1, now);
  party.start_sec(1, now);
  party.start_rami(1, now);
  require(is_valid(party.state()), "a new game keeps the state valid");
}

// Picks a random field, and returns the offset and length of its value. A list or an object has length 0.
std::pair<std::size_t, std::size_t> pick_value(const std::string& text, Random& random) {
  const auto name_end = text.find("\":", random.below(static_cast<int>(text.size())));
  if (name_end == std::string::npos) return {};
  const auto start = name_end + 2;
  return {start, std::min(text.find_first_of(",[]{}", start), text.size()) - start};
}

// Replaces one field's value. Random bytes nearly always break the JSON, and never reach the invariants.
void swap_a_value(std::string& text, Random& random) {
  constexpr std::array kValues{"-1",   "0",      "1",          "2",         "3",          "5",
                               "119",  "999999", "2147483647", "null",      "true",       "false",
                               "\"\"", "\"JK\"", "\"over\"",   "\"guess\"", "\"double\"", "\"draw\""};
  const auto [start, size] = pick_value(text, random);
  const auto [other_start, other_size] = pick_value(text, random);
  text.replace(start, size,
               random.below(3) == 0 ? text.substr(other_start, other_size) : pick(kValues, random));
}

}  // namespace
}  // namespace cartes

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  cartes::Random random{seed};
  if (size == 0 || random.below(3) == 0) return LLVMFuzzerMutate(data, size, max_size);
  std::string text(data, data + size);
  cartes::swap_a_value(text, random);
  size = std::min(text.size(), max_size);
  std::memcpy(data, text.data(), size);
  return size;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace cartes;
  const save::Loaded loaded = save::read(save::sealed(std::string(data, data + size)));
  if (loaded.status == save::Status::Valid) play_on(loaded.party, {size});
  return 0;
}
