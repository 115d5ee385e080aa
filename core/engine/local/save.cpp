#include "local/save.h"

#include "local/fields.h"
#include "local/migration.h"

namespace cartes::save {
namespace {

using json::field;

// A save opens with this, then the sixteen digits of the checksum of everything after them.
constexpr std::string_view kOpening = R"({"checksum":")";
constexpr std::size_t kContentStart = kOpening.size() + 16;

// FNV-1a. It catches accidents; nothing here is secret or signed.
std::string checksum(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text.substr(kContentStart))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return json::to_hex(hash);
}

bool is_sealed(std::string_view text) {
  return text.size() > kContentStart && text.starts_with(kOpening) &&
         text.substr(kOpening.size()).starts_with(checksum(text));
}

// Editors end a file with a line break.
std::string_view without_line_end(std::string_view text) {
  while (text.ends_with('\n') || text.ends_with('\r')) text.remove_suffix(1);
  return text;
}

bool is_valid(const Device& device) {
  const LocalTable* last = device.find(device.last_played);
  return device.evening.is_valid() &&
         (device.last_played.empty() || (last != nullptr && last->referee() != nullptr)) &&
         std::ranges::adjacent_find(device.tables, std::greater_equal(), &LocalTable::id) ==
             device.tables.end();
}

// Every format calls the device "party", by which earlier builds recognise a file as a save.
void read_content(json::Input& archive, Loaded& save) {
  field(archive, "revision", save.revision);
  field(archive, "origin", save.origin);
  if (archive.version == kVersion) return field(archive, "party", save.device);
  std::optional<Device> migrated = migrate(read_released_party(archive), archive.version);
  json::Input::expect(migrated.has_value());
  save.device = std::move(*migrated);
}

// The text as the game wrote it, whatever an editor has since done to its layout. Fields are read in the
// order in which every format wrote them, so copying each as it is read gives that text back.
std::string as_written(std::string_view text, int version) {
  json::Input archive(text);
  json::Output copy;
  archive.version = version;
  archive.copy = &copy;
  std::string digits;
  Loaded save;
  archive.begin_object();
  field(archive, "checksum", digits);
  field(archive, "version", version);
  read_content(archive, save);
  archive.end_object();
  return copy.text();
}

// Without parsing the whole text. 0 if it has none near the top.
int version_of(std::string_view text) {
  constexpr std::size_t kHeadBytes = 256;
  json::Input head(text.substr(0, kHeadBytes));
  int version = 0;
  try {
    head.begin_object();
    field(head, "version", version);
  } catch (const cereal::Exception&) {
    return 0;
  }
  return version;
}

}  // namespace

std::string sealed(std::string text) {
  if (const std::string_view content = without_line_end(text); content.size() > kContentStart) {
    const std::string digits = checksum(content);
    digits.copy(&text[kOpening.size()], digits.size());
  }
  return text;
}

std::string write(const Device& device, Revision revision, Revision origin) {
  // A save names only the games that were used, so that the page need not fetch the others to open it.
  Device used = device;
  std::erase_if(used.tables, [](const LocalTable& table) {
    return table.is_installed() && table == LocalTable(table.game(), table.traits().id);
  });
  json::Output archive;
  const std::uint64_t blank_checksum = 0;
  archive.begin_object();
  field(archive, "checksum", blank_checksum);
  field(archive, "version", kVersion);
  field(archive, "revision", revision);
  field(archive, "origin", origin);
  field(archive, "party", used);
  archive.end_object();
  return sealed(archive.text());
}

bool is_worth_writing(const Device& device, const Device& saved) {
  if (device == saved) return false;
  if (device.tables.size() != saved.tables.size()) return true;
  Device advanced = saved;
  for (std::size_t index = 0; index < saved.tables.size(); ++index)
    advanced.tables[index].copy_timers(device.tables[index]);
  return advanced != device;
}

bool needs_every_game(std::string_view text) {
  return !text.empty() && version_of(text) <= kVersion &&
         (version_of(text) < kVersion || !is_sealed(without_line_end(text)));
}

Loaded read(std::string_view text) {
  if (text.empty()) return {Status::Empty};
  // A later format may allow more bytes.
  if (text.size() > kMaxBytes) return {version_of(text) > kVersion ? Status::Newer : Status::TooBig};
  text = without_line_end(text);
  json::Input archive(text);
  try {
    // The version comes before any other check: a later format may change them all.
    int version = 0;
    archive.begin_object();
    field(archive, "version", version);
    if (version > kVersion) return {Status::Newer};
    json::Input::expect(version >= 1 && archive.is_whole() &&
                        (is_sealed(text) || is_sealed(as_written(text, version))));

    Loaded save{Status::Valid};
    archive.version = version;
    read_content(archive, save);
    json::Input::expect(save.origin >= 0 && save.origin <= save.revision && save.revision <= kMaxRevision &&
                        is_valid(save.device));
    save.device.open_tables();
    return save;
  } catch (const cereal::Exception&) {
    return {archive.is_too_big() ? Status::TooBig : Status::Damaged};
  }
}

}  // namespace cartes::save
