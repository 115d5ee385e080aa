#pragma once

#include <memory>
#include <string_view>
#include <variant>

#include "rami/bots/style_search.h"
#include "rami/marlene/expert_search.h"

// Every level behind one call, for the programs that hold them all.
namespace cartes::rami {

using BotConfig = std::variant<Style, marlene::Effort>;

BotConfig config_of(Level level);
std::string_view name_of(Level level);
std::optional<Level> parse_level(std::string_view name);

// `view` is the player's, in a round that is not over.
std::unique_ptr<Search> start_search(const View& view, const BotConfig& config, std::uint64_t seed);
// Runs a search to its end.
Actions decide(const View& view, const BotConfig& config, std::uint64_t seed);
inline Actions decide(const View& view, Level level, std::uint64_t seed) {
  return decide(view, config_of(level), seed);
}

}  // namespace cartes::rami
