// winsor for Arduino: the functions of winsor.h, which documents them, by shorter names.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// The array or the window supplies the type and the first arguments. The others, and the status, are
// as in C. A const array is only read.
//
//   winsor::trimmed_mean(burst, 2, 2, &mean)   is  winsor_trimmed_mean_i16(burst, 9, 2, 2, &mean)
//   window.median(&median)                     is  winsor_window_median_i16(&state, &median)
#ifndef WINSOR_HPP
#define WINSOR_HPP

#include "winsor.h"

namespace winsor {

// A moving window of the latest `Size` readings, with its own buffer.
template <class Sample, size_t Size> class Window;

#define WINSOR_FOR_FLOATS(DO, ...) \
    DO(select, __VA_ARGS__) \
    DO(median, __VA_ARGS__) \
    DO(quantile, __VA_ARGS__) \
    DO(trimmed_mean, __VA_ARGS__) \
    DO(trimmed_mean_share, __VA_ARGS__) \
    DO(winsorized_mean, __VA_ARGS__) \
    DO(winsorized_mean_share, __VA_ARGS__) \
    DO(mad, __VA_ARGS__)

#define WINSOR_FOR_INTEGERS(DO, ...) \
    WINSOR_FOR_FLOATS(DO, __VA_ARGS__) \
    DO(trimmed_mean_scaled, __VA_ARGS__) \
    DO(trimmed_mean_share_scaled, __VA_ARGS__) \
    DO(winsorized_mean_scaled, __VA_ARGS__) \
    DO(winsorized_mean_share_scaled, __VA_ARGS__)

#define WINSOR_FUNCTION(name, Sample, suffix) \
    template <size_t Count, class... Rest> int name(Sample (&samples)[Count], Rest... rest) { \
        return winsor_##name##_##suffix(samples, Count, rest...); \
    } \
    template <size_t Count, class... Rest> int name(const Sample (&samples)[Count], Rest... rest) { \
        return winsor_view_##name##_##suffix(samples, Count, rest...); \
    }

#define WINSOR_METHOD(name, suffix, qualifier) \
    template <class... Rest> int name(Rest... rest) qualifier { \
        return winsor_window_##name##_##suffix(&state, rest...); \
    }

#define WINSOR_TYPE(Sample, suffix, FOR_STATISTICS) \
    FOR_STATISTICS(WINSOR_FUNCTION, Sample, suffix) \
    template <size_t Size> class Window<Sample, Size> { \
        static_assert(Size >= 1 && Size <= 65535u, "a window has 1 to 65,535 slots"); \
        winsor_window_##suffix state; \
        Sample buffer[WINSOR_WINDOW_LENGTH(Size)]; \
\
      public: \
        Window() { winsor_window_init_##suffix(&state, buffer, WINSOR_WINDOW_LENGTH(Size), Size); } \
        Window(const Window &) = delete; \
        Window &operator=(const Window &) = delete; \
        WINSOR_METHOD(push, suffix, &) \
        WINSOR_METHOD(push_missing, suffix, &) \
        WINSOR_METHOD(despike, suffix, &) \
        WINSOR_METHOD(clear, suffix, &) \
        WINSOR_METHOD(count, suffix, const) \
        WINSOR_METHOD(is_full, suffix, const) \
        FOR_STATISTICS(WINSOR_METHOD, suffix, const) \
    };

WINSOR_TYPE(int16_t, i16, WINSOR_FOR_INTEGERS)
WINSOR_TYPE(uint16_t, u16, WINSOR_FOR_INTEGERS)
WINSOR_TYPE(int32_t, i32, WINSOR_FOR_INTEGERS)
WINSOR_TYPE(float, f32, WINSOR_FOR_FLOATS)

#undef WINSOR_FOR_FLOATS
#undef WINSOR_FOR_INTEGERS
#undef WINSOR_FUNCTION
#undef WINSOR_METHOD
#undef WINSOR_TYPE

} // namespace winsor

#endif
