// Feeds the loader with edited saves, and plays on whatever it accepts.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "games/list.h"
#include "local/save.h"
#include "mise_a_sec/module.h"
#include "rami/module.h"
#include "random_moves.h"
#include "table/referee.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace cartes {
namespace {

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "A loaded save broke this: %s\n", what);
  std::abort();
}

std::string legal_move_at(const Table& table, Random& random) {
  const std::vector<int> seats = table.referee()->seats_to_move();
  const Data view = table.update_for(seats.empty() ? kNoSeat : seats.front()).view;
  return table.traits().id == sec::kId ? to_text(legal_move(view.as<sec::View>(), random))
                                       : to_text(legal_move(view.as<rami::View>(), random));
}

bool is_valid(const LocalTable& table) {
  const std::optional<Table> opened = Table::open(table.state());
  return opened && opened->state() == table.state() && table.is_valid();
}

void play_on(Device device, Random random) {
  constexpr int kMoves = 6;
  const Seconds now = device.evening.last_move;
  for (LocalTable& table : device.tables) {
    if (!table.is_installed()) continue;
    const auto play = [&](auto action) {
      return device.play(table.id, now, [&](Table&) { return action(); });
    };
    for (int move = 0; move < kMoves && table.is_playing(); ++move) {
      require(play([&] { return table.play(legal_move_at(table, random)); }).ok(),
              "a legal move is accepted");
      require(is_valid(table), "a move keeps the state valid");
    }
    require(save::read(save::write(device, 1)).device == device, "a save reads back the same");
    table.standings();
    table.view();
    play([&] { return table.replay({1}); });
    require(is_valid(table), "a replay keeps the state valid");
    play([&] { return table.deal({1}); });
    require(is_valid(table), "a new game keeps the state valid");
  }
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
  install_listed_games();
  const save::Loaded loaded = save::read(save::sealed(std::string(data, data + size)));
  if (loaded.status == save::Status::Valid) play_on(loaded.device, {size});
  return 0;
}
