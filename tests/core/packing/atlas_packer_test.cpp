#include "packing/atlas_packer.h"

#include <doctest/doctest.h>

#include <map>
#include <vector>

#include "cards/random.h"

namespace cartes::packing {
namespace {

TEST_CASE("rectangles that only touch do not overlap") {
  CHECK(overlap({0, 0, 4, 4}, {3, 3, 4, 4}));
  for (const Area beside : {Area{8, 4, 4, 4}, Area{0, 4, 4, 4}, Area{4, 8, 4, 4}, Area{4, 0, 4, 4}})
    CHECK_FALSE(overlap({4, 4, 4, 4}, beside));
}

TEST_CASE("a full atlas gives up its oldest rectangle, and never one that the frame uses") {
  AtlasPacker packer(256, 16);
  for (const int key : {1, 2, 3}) {
    packer.begin_frame();
    REQUIRE(packer.place(key, 256, 80));
  }
  packer.begin_frame();
  CHECK_FALSE(packer.place(1, 256, 80)->is_new);
  CHECK(packer.place(4, 256, 80)->area == Area{0, 96, 256, 80});
  CHECK_FALSE(packer.place(3, 256, 80)->is_new);
  CHECK_FALSE(packer.place(2, 256, 80));
  CHECK_FALSE(packer.place(5, 257, 1));
  CHECK_FALSE(packer.place(6, 1, 257));
}

TEST_CASE("a small rectangle in use does not hold the rest of its row") {
  AtlasPacker packer(256, 0);
  for (int key = 0; key < 64; ++key) REQUIRE(packer.place(key, 32, 32));
  packer.begin_frame();
  for (int key = 0; key < 64; key += 8) REQUIRE(packer.find(key));
  CHECK(packer.place(100, 224, 256)->area == Area{32, 0, 224, 256});
  CHECK_FALSE(packer.find(1));
}

TEST_CASE("lines of text that come and go leave room for a large card") {
  AtlasPacker packer(2048, 6);
  for (int frame = 0; frame < 400; ++frame) {
    packer.begin_frame();
    // Three lines as wide as a phone, which change every 1, 7 and 19 frames.
    for (const int life : {1, 7, 19}) REQUIRE(packer.place(life * 1000 + frame / life, 1000, 76));
    if (frame % 40 == 39) REQUIRE(packer.place(frame, 530, 740));
  }
}

TEST_CASE("a rectangle that is not reported as new has kept its pixels") {
  constexpr int kSide = 256;
  AtlasPacker packer(kSide, 6);
  std::map<int, Area> intact;
  Random random{1};
  int reused = 0;
  int evicted = 0;
  for (int frame = 0; frame < 400; ++frame) {
    packer.begin_frame();
    std::vector<int> used;
    for (int count = 0; count < 6; ++count) {
      const int key = random.below(120);
      const auto place = packer.place(key, 5 + key * 7 % 90, 5 + key * 13 % 30);
      if (!place) continue;
      const Area area = place->area;
      REQUIRE((area.y >= 6 && area.x + area.w <= kSide && area.y + area.h <= kSide));
      if (place->is_new) {
        evicted += std::erase_if(intact, [&](const auto& item) { return overlap(item.second, area); });
        intact[key] = area;
      } else {
        REQUIRE((intact.contains(key) && intact[key] == area));
        ++reused;
      }
      used.push_back(key);
    }
    for (const int key : used) REQUIRE(intact.contains(key));
  }
  CHECK(reused > 100);
  CHECK(evicted > 100);
}

}  // namespace
}  // namespace cartes::packing
