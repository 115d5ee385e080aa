#include "local/backup.h"

#include <doctest/doctest.h>

#include "local/recovery.h"

namespace cartes::save {
namespace {

Device named(std::string_view name) {
  Device device;
  device.table("sec").rename_player(0, name);
  return device;
}

TEST_CASE("each valid save set aside is offered once, latest first, unless it is in play") {
  const std::vector<std::string> texts{
      write(named("Zoé"), 5), "{\"checksum",       write(named("Léa"), 9),  write(named("Zoé"), 5),
      write(named("Max"), 8), R"({"version":99})", write(named("Hugo"), 7), ""};
  std::string offered;
  for (const Loaded& copy : restorable(texts, named("Max")))
    offered += copy.device.table("sec").roster()[0].name;
  CHECK(offered == "LéaHugoZoé");
}

TEST_CASE("a save is set aside unless it is blank or there already") {
  const std::vector<std::string> texts{"damaged", write(named("Zoé"), 5)};
  CHECK(needs_setting_aside(texts, named("Léa")));
  CHECK_FALSE(needs_setting_aside(texts, named("Zoé")));
  CHECK_FALSE(needs_setting_aside({}, Device()));
}

TEST_CASE("a revision gives a date only if it followed a plausible clock") {
  CHECK(written_at(next_revision(0, 1'767'225'600) + 3) == 1'767'225'600);
  CHECK_FALSE(written_at(42));
  CHECK_FALSE(written_at(kMaxRevision));
}

TEST_CASE("a file is a save, or says why not") {
  const std::string text = write(named("Zoé"), 5);
  CHECK_FALSE(read_file(text + "\r\n").fault);
  CHECK(read_file(text).save.device == named("Zoé"));
  CHECK(read_file("").fault == FileFault::NotASave);
  CHECK(read_file("\x89PNG").fault == FileFault::NotASave);
  CHECK(read_file(R"({"version":99,"sources":[]})").fault == FileFault::NotASave);
  CHECK(read_file(R"({"version":99,"revision":1,"party":{}})").fault == FileFault::Newer);
  CHECK(read_file(text.substr(0, text.size() / 2)).fault == FileFault::Damaged);
  CHECK_FALSE(read_file(text + std::string(kMaxBytes - text.size(), '\n')).fault);
  CHECK(read_file(text + std::string(kMaxBytes - text.size() + 1, '\n')).fault == FileFault::TooBig);
}

}  // namespace
}  // namespace cartes::save
