#include "local/backup.h"

#include <algorithm>

#include "local/recovery.h"

namespace cartes::save {

std::vector<Loaded> restorable(std::span<const std::string> set_aside, const Device& current) {
  std::vector<Loaded> copies;
  for (const std::string& text : set_aside) {
    Loaded copy = read(text);
    if (copy.status != Status::Valid || copy.device == current) continue;
    if (std::ranges::find(copies, copy.device, &Loaded::device) != copies.end()) continue;
    const auto earlier =
        std::ranges::find_if(copies, [&](const Loaded& other) { return other.revision < copy.revision; });
    copies.insert(earlier, std::move(copy));
  }
  return copies;
}

bool needs_setting_aside(std::span<const std::string> set_aside, const Device& current) {
  return current != Device() && std::ranges::none_of(set_aside, [&](const std::string& text) {
           return read(text).device == current;
         });
}

std::optional<Seconds> written_at(Revision revision) {
  constexpr Seconds kYear2020 = 1'577'836'800;
  constexpr Seconds kYear2100 = 4'102'444'800;
  const Seconds time = revision / kRevisionsASecond;
  return time >= kYear2020 && time < kYear2100 ? std::optional(time) : std::nullopt;
}

ReadFile read_file(std::string_view text) {
  if (text.size() > kMaxBytes) return {.fault = FileFault::TooBig};
  // Many JSON files have a version, and theirs must not pass for a later format of ours.
  for (const std::string_view field : {R"("version")", R"("revision")", R"("party")"}) {
    if (text.find(field) == std::string_view::npos) return {.fault = FileFault::NotASave};
  }
  Loaded save = read(text);
  if (save.status == Status::Valid) return {.save = std::move(save)};
  return {.fault = save.status == Status::Newer ? FileFault::Newer : FileFault::Damaged};
}

}  // namespace cartes::save
