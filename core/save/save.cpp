#include "save/save.h"

#include "save/migration.h"
#include "save/party_fields.h"

namespace cartes::save {
namespace {

// A save opens with this, then the sixteen digits of the checksum of everything after them.
constexpr std::string_view kOpening = R"({"checksum":")";
constexpr std::size_t kContentStart = kOpening.size() + 16;

// FNV-1a. It catches accidents; nothing here is secret or signed.
std::string checksum(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text.substr(kContentStart))
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return to_hex(hash);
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

void read_content(JsonInput& archive, Loaded& save, PartyState& state) {
  field(archive, "revision", save.revision);
  field(archive, "origin", save.origin);
  field(archive, "party", state);
}

// The text as the game wrote it, whatever an editor has since done to its layout. Fields are read in the
// order in which every format wrote them, so copying each as it is read gives that text back.
std::string as_written(std::string_view text, int version) {
  JsonInput archive(text);
  JsonOutput copy;
  archive.version = version;
  archive.copy = &copy;
  std::string digits;
  Loaded save;
  PartyState state;
  archive.begin_object();
  field(archive, "checksum", digits);
  field(archive, "version", version);
  read_content(archive, save, state);
  archive.end_object();
  return copy.text();
}

// For a save too big to parse: a later format may allow more bytes.
bool opens_as_newer(std::string_view text) {
  constexpr std::size_t kHeadBytes = 256;
  JsonInput head(text.substr(0, kHeadBytes));
  int version = 0;
  try {
    head.begin_object();
    field(head, "version", version);
  } catch (const cereal::Exception&) {
    return false;
  }
  return version > kVersion;
}

}  // namespace

std::string sealed(std::string text) {
  if (const std::string_view content = without_line_end(text); content.size() > kContentStart) {
    const std::string digits = checksum(content);
    digits.copy(&text[kOpening.size()], digits.size());
  }
  return text;
}

std::string write(const Party& party, Revision revision, Revision origin) {
  JsonOutput archive;
  const std::uint64_t blank_checksum = 0;
  archive.begin_object();
  field(archive, "checksum", blank_checksum);
  field(archive, "version", kVersion);
  field(archive, "revision", revision);
  field(archive, "origin", origin);
  field(archive, "party", party.state());
  archive.end_object();
  return sealed(archive.text());
}

bool is_worth_writing(const Party& party, const Party& saved) {
  if (party == saved) return false;
  const auto& now = party.state().rami;
  const auto& before = saved.state().rami;
  if (!now || !before || now->game.clock_ms / 1000 != before->game.clock_ms / 1000) return true;
  PartyState rewound = party.state();
  rewound.rami->game.clock_ms = before->game.clock_ms;
  rewound.rami->computers = before->computers;
  return rewound != saved.state();
}

Loaded read(std::string_view text) {
  if (text.empty()) return {Status::Empty};
  if (text.size() > kMaxBytes) return {opens_as_newer(text) ? Status::Newer : Status::TooBig};
  text = without_line_end(text);
  JsonInput archive(text);
  try {
    // The version comes before any other check: a later format may change them all.
    int version = 0;
    archive.begin_object();
    field(archive, "version", version);
    if (version > kVersion) return {Status::Newer};
    JsonInput::expect(version >= 1 && archive.is_whole() &&
                      (is_sealed(text) || is_sealed(as_written(text, version))));

    Loaded save{Status::Valid};
    PartyState state;
    archive.version = version;
    read_content(archive, save, state);
    JsonInput::expect(save.origin >= 0 && save.origin <= save.revision && save.revision <= kMaxRevision &&
                      is_valid(state));
    save.party = migrated(std::move(state), version);
    return save;
  } catch (const cereal::Exception&) {
    return {archive.is_too_big() ? Status::TooBig : Status::Damaged};
  }
}

}  // namespace cartes::save
