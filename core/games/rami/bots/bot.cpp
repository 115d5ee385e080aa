#include "rami/bots/bot.h"

namespace cartes::rami {
namespace {

constexpr std::array<std::string_view, 5> kLevelNames{"beginner", "easy", "normal", "expert", "greedy"};

}  // namespace

BotConfig config_of(Level level) {
  return level == Level::Expert ? BotConfig(marlene::Effort()) : BotConfig(style_of(level));
}

std::string_view name_of(Level level) { return kLevelNames[static_cast<int>(level)]; }

std::optional<Level> parse_level(std::string_view name) {
  const auto found = std::ranges::find(kLevelNames, name);
  if (found == kLevelNames.end()) return std::nullopt;
  return static_cast<Level>(found - kLevelNames.begin());
}

std::unique_ptr<Search> start_search(const View& view, const BotConfig& config, std::uint64_t seed) {
  if (const Style* style = std::get_if<Style>(&config))
    return std::make_unique<StyleSearch>(view, *style, seed);
  return std::make_unique<marlene::ExpertSearch>(view, std::get<marlene::Effort>(config), seed);
}

Actions decide(const View& view, const BotConfig& config, std::uint64_t seed) {
  const std::unique_ptr<Search> search = start_search(view, config, seed);
  search->think_to_the_end();
  return search->moves();
}

}  // namespace cartes::rami
