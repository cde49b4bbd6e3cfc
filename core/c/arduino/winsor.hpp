// winsor for Arduino: the functions of winsor.h, which documents them, by shorter names.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// The array or the window supplies the type and the first arguments. The others, and the status, are
// as in C. The whole array counts, so give part of one to the C function. A const array is only read,
// and must not be in PROGMEM. A reading that a window's type cannot hold is
// WINSOR_ERROR_VALUE_OUT_OF_RANGE.
//
//   winsor::trimmed_mean(burst, 2, 2, &mean)   is  winsor_trimmed_mean_i16(burst, 9, 2, 2, &mean)
//   window.median(&median)                     is  winsor_window_median_i16(&state, &median)
#ifndef WINSOR_HPP
#define WINSOR_HPP

#include "winsor.h"

namespace winsor {

// An argument that passes through a template would be converted without the compiler's warning.
namespace detail {

template <class Type> struct IsFloat { static const bool value = false; };
template <> struct IsFloat<float> { static const bool value = true; };
template <> struct IsFloat<double> { static const bool value = true; };
template <> struct IsFloat<long double> { static const bool value = true; };

template <class Type> Type whole(Type argument) {
    static_assert(!IsFloat<Type>::value, "winsor takes integers here: give 0.95 as the two arguments 95, 100");
    return argument;
}

template <class Sample, class Reading> bool holds(Reading reading) {
    static_assert(IsFloat<Sample>::value || !IsFloat<Reading>::value,
                  "this window holds integers: round the reading, or use a window of float");
    const Sample sample = static_cast<Sample>(reading);
    return IsFloat<Sample>::value ||
           (!(static_cast<Reading>(sample) < reading) && !(reading < static_cast<Reading>(sample)) &&
            (sample > Sample()) == (reading > Reading()));
}

} // namespace detail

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
    DO(winsorized_mean_share_scaled, __VA_ARGS__) \
    DO(median_exact, __VA_ARGS__) \
    DO(trimmed_mean_exact, __VA_ARGS__) \
    DO(trimmed_mean_share_exact, __VA_ARGS__) \
    DO(winsorized_mean_exact, __VA_ARGS__) \
    DO(winsorized_mean_share_exact, __VA_ARGS__)

// The parentheses around a name bypass its macro in winsor.h, which cannot look into a pack.
#define WINSOR_FUNCTION(name, Sample, suffix) \
    template <size_t Count, class... Rest> WINSOR_USE_ int name(Sample (&samples)[Count], Rest... rest) { \
        return (winsor_##name##_##suffix)(samples, Count, detail::whole(rest)...); \
    } \
    template <size_t Count, class... Rest> WINSOR_USE_ int name(const Sample (&samples)[Count], Rest... rest) { \
        return (winsor_view_##name##_##suffix)(samples, Count, detail::whole(rest)...); \
    }

#define WINSOR_METHOD(name, suffix, qualifier) \
    template <class... Rest> WINSOR_USE_ int name(Rest... rest) qualifier { \
        return (winsor_window_##name##_##suffix)(&state, detail::whole(rest)...); \
    }

#define WINSOR_WEIGHTED(name, Sample, suffix, Result) \
    template <size_t Count> \
    WINSOR_USE_ int name(const Sample (&samples)[Count], const int32_t (&weights)[Count], Result *result) { \
        return winsor_##name##_##suffix(samples, weights, Count, result); \
    }

#define WINSOR_TYPE(Sample, suffix, FOR_STATISTICS) \
    WINSOR_WEIGHTED(weighted_mean, Sample, suffix, Sample) \
    FOR_STATISTICS(WINSOR_FUNCTION, Sample, suffix) \
    template <size_t Size> class Window<Sample, Size> { \
        static_assert(Size >= 1 && Size <= 65535u, "a window has 1 to 65,535 slots"); \
        winsor_window_##suffix state; \
        Sample buffer[WINSOR_WINDOW_LENGTH(Size)]; \
\
      public: \
        Window() { (void)!winsor_window_init_##suffix(&state, buffer, WINSOR_WINDOW_LENGTH(Size), Size); } \
        Window(const Window &) = delete; \
        Window &operator=(const Window &) = delete; \
        template <class Reading> WINSOR_USE_ int push(Reading reading) & { \
            if (!detail::holds<Sample>(reading)) return WINSOR_ERROR_VALUE_OUT_OF_RANGE; \
            return winsor_window_push_##suffix(&state, static_cast<Sample>(reading)); \
        } \
        template <class Reading, class Numerator, class Denominator, class Scale> \
        WINSOR_USE_ int despike(Reading reading, Numerator numerator, Denominator denominator, Scale min_scale, \
                                Sample *result) & { \
            bool judged; \
            return despike_judged(reading, numerator, denominator, min_scale, &judged, result); \
        } \
        template <class Reading, class Numerator, class Denominator, class Scale> \
        WINSOR_USE_ int despike_judged(Reading reading, Numerator numerator, Denominator denominator, \
                                       Scale min_scale, bool *judged, Sample *result) & { \
            if (!detail::holds<Sample>(reading) || !detail::holds<Sample>(min_scale)) \
                return WINSOR_ERROR_VALUE_OUT_OF_RANGE; \
            return winsor_window_despike_judged_##suffix(&state, static_cast<Sample>(reading), \
                                                         detail::whole(numerator), detail::whole(denominator), \
                                                         static_cast<Sample>(min_scale), judged, result); \
        } \
        WINSOR_METHOD(push_missing, suffix, &) \
        WINSOR_METHOD(clear, suffix, &) \
        WINSOR_METHOD(count, suffix, const) \
        WINSOR_METHOD(is_full, suffix, const) \
        FOR_STATISTICS(WINSOR_METHOD, suffix, const) \
    };

#define WINSOR_INTEGER_TYPE(Sample, suffix) \
    WINSOR_TYPE(Sample, suffix, WINSOR_FOR_INTEGERS) \
    WINSOR_WEIGHTED(weighted_mean_exact, Sample, suffix, winsor_exact)

WINSOR_INTEGER_TYPE(int8_t, i8)
WINSOR_INTEGER_TYPE(uint8_t, u8)
WINSOR_INTEGER_TYPE(int16_t, i16)
WINSOR_INTEGER_TYPE(uint16_t, u16)
WINSOR_INTEGER_TYPE(int32_t, i32)
WINSOR_INTEGER_TYPE(uint32_t, u32)
WINSOR_TYPE(float, f32, WINSOR_FOR_FLOATS)

#undef WINSOR_FOR_FLOATS
#undef WINSOR_FOR_INTEGERS
#undef WINSOR_FUNCTION
#undef WINSOR_INTEGER_TYPE
#undef WINSOR_METHOD
#undef WINSOR_TYPE
#undef WINSOR_WEIGHTED

} // namespace winsor

#endif
