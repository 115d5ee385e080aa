#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

// 128-bit vectors. The compiler's own operators do all but three things, which each target has an instruction
// for.
namespace cartes::rami::marlene {

inline constexpr int kLanes = 4;
using Lanes [[gnu::vector_size(16)]] = std::int32_t;
using HalfLanes [[gnu::vector_size(16)]] = std::int16_t;
using FloatLanes [[gnu::vector_size(16)]] = float;

template <class Vector = Lanes>
[[gnu::always_inline]] inline Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}
[[gnu::always_inline]] inline void store(void* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }
[[gnu::always_inline]] inline Lanes repeated(std::int32_t value) { return Lanes{} + value; }
[[gnu::always_inline]] inline Lanes truncated(const float* from, float scale) {
  return __builtin_convertvector(load<FloatLanes>(from) * scale, Lanes);
}

// dot_pairs multiplies 16-bit halves, and adds each lane's two products. narrowed saturates eight lanes to
// halves. relu sets negative halves to 0.
// NOLINTBEGIN(portability-simd-intrinsics)
#if defined(__wasm_simd128__)
[[gnu::always_inline]] inline Lanes dot_pairs(Lanes a, Lanes b) { return wasm_i32x4_dot_i16x8(a, b); }
[[gnu::always_inline]] inline Lanes narrowed(Lanes a, Lanes b) { return wasm_i16x8_narrow_i32x4(a, b); }
[[gnu::always_inline]] inline Lanes relu(Lanes halves) { return wasm_i16x8_max(halves, Lanes{}); }
#elif defined(__SSE2__)
[[gnu::always_inline]] inline Lanes dot_pairs(Lanes a, Lanes b) {
  return Lanes(_mm_madd_epi16(__m128i(a), __m128i(b)));
}
[[gnu::always_inline]] inline Lanes narrowed(Lanes a, Lanes b) {
  return Lanes(_mm_packs_epi32(__m128i(a), __m128i(b)));
}
[[gnu::always_inline]] inline Lanes relu(Lanes halves) {
  return Lanes(_mm_max_epi16(__m128i(halves), __m128i{}));
}
#else
inline Lanes dot_pairs(Lanes a, Lanes b) {
  Lanes sums{};
  for (int half = 0; half < 2 * kLanes; ++half) sums[half / 2] += HalfLanes(a)[half] * HalfLanes(b)[half];
  return sums;
}
inline Lanes narrowed(Lanes a, Lanes b) {
  HalfLanes halves{};
  for (int half = 0; half < 2 * kLanes; ++half)
    halves[half] =
        static_cast<std::int16_t>(std::clamp((half < kLanes ? a : b)[half % kLanes], -32768, 32767));
  return Lanes(halves);
}
inline Lanes relu(Lanes halves) { return Lanes(HalfLanes(halves) & (HalfLanes(halves) > 0)); }
#endif
// NOLINTEND(portability-simd-intrinsics)

}  // namespace cartes::rami::marlene
