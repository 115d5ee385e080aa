#include "text/save_words.h"

#include "cards/lists.h"
#include "people/names.h"

namespace cartes::text {
namespace {

void add_names(std::vector<Text>& names, const std::vector<Player>& players) {
  for (const Player& player : players) {
    const Text name = isolated(clean_name(player.name));
    if (!name.empty() && !contains(names, name)) names.push_back(name);
  }
}

}  // namespace

Text save_summary(const Device& device, std::span<const NamedGame> games) {
  std::vector<Text> lines;
  std::vector<Text> listed_names;
  for (const auto& [id, name] : games) {
    const Table* table = device.find(id);
    if (table == nullptr) continue;
    add_names(listed_names, table->roster());
    if (!table->is_unfinished()) continue;
    std::vector<Text> names;
    add_names(names, table->players());
    lines.push_back(save_has_game(name(), listed(names)));
  }
  if (!lines.empty()) return joined(lines, "\n");
  return listed_names.empty() ? save_has_nothing() : save_has_names(listed(listed_names));
}

std::string_view finding_words(save::Finding finding) {
  switch (finding) {
    case save::Finding::Repaired: return save_repaired();
    case save::Finding::Lost: return save_lost();
    case save::Finding::Newer: return save_newer();
    case save::Finding::Unrelated:
    case save::Finding::None: break;
  }
  return {};
}

Text file_refusal(save::FileFault fault) {
  static_assert(save::kMaxBytes == 1'000'000);
  switch (fault) {
    case save::FileFault::TooBig: return file_too_big();
    case save::FileFault::Damaged: return file_damaged();
    case save::FileFault::Newer: return file_newer();
    case save::FileFault::NotASave: break;
  }
  return file_not_a_save();
}

}  // namespace cartes::text
