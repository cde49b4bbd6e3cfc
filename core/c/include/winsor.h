/* winsor: exact percentiles, trimmed means and winsorized means, for C99 and C++.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Generated from core/c/src/table.rs by `tests/c/run --write`.
 *
 * Types     A name ends in its type of sample. The _f64 functions are not in libraries for bare metal.
 * Statuses  A function returns WINSOR_OK, or an error that leaves *result, a window and a tally as they
 *           were. `result` may point into the samples.
 * Results   Each is exact, then rounded once, so it has the same bits on every CPU. An integer rounds as
 *           round() does, halves away from zero, and a float to the nearest. Zero is +0.0, but for
 *           a sample that select gives.
 * Floats    NaN in an array or a tally is an error. Infinities are ordinary extreme values.
 * Memory    The caller owns it all. There is no heap and no global state, so any call may run in an
 *           interrupt, provided that nothing else changes its samples, window or tally meanwhile.
 *           A count or a length is in elements, not bytes. On an AVR every array must be in RAM:
 *           one in PROGMEM gives a wrong result, not an error.
 * Mistakes  With GCC and Clang, an ignored status warns, and a float for any integer but a reading does
 *           not compile, nor in C a constant that does not fit. Define WINSOR_UNCHECKED to turn these
 *           off. A library for a bigger core than the program's does not link.
 * Versions  Each symbol ends in the version, so this header links only with the library of its own.
 */
#ifndef WINSOR_H
#define WINSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WINSOR_VERSION_MAJOR 0
#define WINSOR_VERSION_MINOR 2
#define WINSOR_VERSION_PATCH 0
/* The version as a string. */
#define WINSOR_VERSION WINSOR_TEXT_(WINSOR_VERSION_MAJOR.WINSOR_VERSION_MINOR.WINSOR_VERSION_PATCH)

#ifdef __AVR_3_BYTE_PC__
#error "winsor does not support AVRs with over 128 KiB of flash, such as the Mega's: Rust miscompiles for them"
#endif

#ifdef __cplusplus
#define WINSOR_SIZE_(number) static_cast<size_t>(number)
extern "C" {
#else
#define WINSOR_SIZE_(number) ((size_t)(number))
#endif

#define WINSOR_QUOTE_(tokens) #tokens
#define WINSOR_TEXT_(tokens) WINSOR_QUOTE_(tokens)
#define WINSOR_PASTE_(name, major, minor, patch) name##_v##major##_##minor##_##patch
#define WINSOR_JOIN_(name, major, minor, patch) WINSOR_PASTE_(name, major, minor, patch)
#define WINSOR_SYMBOL_(name) WINSOR_JOIN_(name, WINSOR_VERSION_MAJOR, WINSOR_VERSION_MINOR, WINSOR_VERSION_PATCH)
#if defined __GNUC__ || defined __clang__
#define WINSOR_LINK_(name) __asm__(WINSOR_TEXT_(__USER_LABEL_PREFIX__) WINSOR_TEXT_(WINSOR_SYMBOL_(name)))
#else
#define WINSOR_LINK_(name)
#include "winsor_symbols.h"
#endif

/* GCC honours a cast to void only for `nodiscard`, which its older versions lack. */
#if defined WINSOR_UNCHECKED || !(defined __GNUC__ || defined __clang__)
#define WINSOR_USE_
#elif !defined __clang__ && defined __cplusplus && __cplusplus >= 201103L && __GNUC__ >= 7
#define WINSOR_USE_ [[nodiscard]]
#elif !defined __clang__ && !defined __cplusplus && __GNUC__ >= 11
#define WINSOR_USE_ __extension__ [[__nodiscard__]]
#else
#define WINSOR_USE_ __attribute__((__warn_unused_result__))
#endif

/* Lets GCC warn of a count that is greater than its array, such as a sizeof. */
#if defined __GNUC__ && __GNUC__ >= 10 && !defined __clang__
#define WINSOR_ARRAY_(use, pointer, count) __attribute__((access(use, pointer, count)))
#else
#define WINSOR_ARRAY_(use, pointer, count)
#endif

/* A library for a bigger core would link, and then fault. So a library defines a symbol for each feature
 * that it needs, a program defines one for each that its core lacks, and the linker refuses the pair as a
 * "multiple definition". The section is empty, and its group lets many files include this header. */
#if (defined __GNUC__ || defined __clang__) && defined __ELF__ && \
    (defined __riscv || (defined __ARM_ARCH_PROFILE && __ARM_ARCH_PROFILE == 'M'))
#define WINSOR_LACKS_(feature) WINSOR_CLASH_("winsor_library_is_for_a_bigger_core_with_" #feature)
#define WINSOR_CLASH_(symbol) \
    __asm__(".ifndef " symbol "\n.pushsection .rodata." symbol ",\"aG\",%progbits," symbol ",comdat\n" \
            ".globl " symbol "\n" symbol ":\n.popsection\n.endif");
#ifdef __clang__
/* Outside a function, Clang's link-time optimizer would see the symbols but not their groups. With a
 * section of its own, the function is dropped from the program. */
__attribute__((__used__, __naked__, __section__(".text.winsor_core_"))) static void winsor_core_(void) {
#endif
#ifndef __riscv
#if __ARM_ARCH_ISA_THUMB < 2
WINSOR_LACKS_(thumb2)
#endif
#ifndef __ARM_FEATURE_DSP
WINSOR_LACKS_(dsp)
#endif
#if __ARM_ARCH < 8
WINSOR_LACKS_(armv8)
#endif
#else
#ifndef __riscv_div
WINSOR_LACKS_(division)
#endif
#ifndef __riscv_atomic
WINSOR_LACKS_(atomics)
#endif
#if !defined __riscv_compressed && !defined __riscv_zca
WINSOR_LACKS_(compressed_instructions)
#endif
#endif
#ifdef __clang__
}
#endif
#endif

/* ---- Statuses ---- */

#define WINSOR_OK                         0 /* Success. */
#define WINSOR_ERROR_EMPTY                1 /* There are no samples. */
#define WINSOR_ERROR_NAN                  2 /* A sample or a parameter is NaN. */
#define WINSOR_ERROR_TOO_MANY_SAMPLES     3 /* The count is over UINT32_MAX, or over what an array can hold. */
#define WINSOR_ERROR_RANK_OUT_OF_RANGE    4 /* The rank is not below the number of samples. */
#define WINSOR_ERROR_INVALID_PROBABILITY  5 /* A probability or a share is above one, or its denominator is zero. */
#define WINSOR_ERROR_INVALID_CUT          6 /* The two shares total one or more, and are not both one half. */
#define WINSOR_ERROR_NOTHING_LEFT         7 /* The cut leaves no sample. */
#define WINSOR_ERROR_UNDEFINED            8 /* The result has no value, like the mean of both infinities. */
#define WINSOR_ERROR_OVERFLOW             9 /* The result does not fit its type. */
#define WINSOR_ERROR_INVALID_RATIO       10 /* A scale or a threshold has a zero denominator, or a winsor_exact is not valid. */
#define WINSOR_ERROR_INVALID_LAYOUT      11 /* A buffer or a size does not fit the other arguments, or there is no such channel. */
#define WINSOR_ERROR_VALUE_OUT_OF_RANGE  12 /* The tally has no counter for the value, or in C++ the type of a window cannot hold it. */
#define WINSOR_ERROR_TALLY_FULL          13 /* A counter cannot go so high, or the buffer has no room for another value. */
#define WINSOR_ERROR_TOTAL_TOO_LARGE     14 /* The tally would hold more than INT64_MAX samples, or the weights total more. */
#define WINSOR_ERROR_NULL                15 /* A pointer is null. */
#define WINSOR_ERROR_MISALIGNED          16 /* A pointer is not aligned for its type, as in a packed struct. */
#define WINSOR_ERROR_NOT_INITIALIZED     17 /* The window or tally is still all zero, or lies elsewhere than where it was initialized. */
#define WINSOR_ERROR_INVALID_METHOD      18 /* The method is not a WINSOR_METHOD_* constant. */
#define WINSOR_ERROR_OTHER               19 /* A fault that has no status of its own. No function gives it at present. */
#define WINSOR_ERROR_NEGATIVE_WEIGHT     20 /* A weight is below zero. */

/* The name of a status's constant, or "unknown". On an AVR the names take half a kilobyte of RAM. */
const char *winsor_status_name(int status) WINSOR_LINK_(winsor_status_name);

/* ---- Methods of a quantile ----
 *
 * The names are NumPy's, and 1 to 9 are Hyndman and Fan's types. There are n samples, p is the
 * probability, and positions count from 1. One outside 1 to n means the nearest end. */

#define WINSOR_METHOD_INVERTED_CDF               1 /* Nearest rank: the sample at ceil(n p). */
#define WINSOR_METHOD_AVERAGED_INVERTED_CDF      2 /* The same, but the midpoint with the next sample when n p is whole. */
#define WINSOR_METHOD_CLOSEST_OBSERVATION        3 /* The sample nearest to n p, the even one on a tie. */
#define WINSOR_METHOD_INTERPOLATED_INVERTED_CDF  4 /* Interpolates at n p. */
#define WINSOR_METHOD_HAZEN                      5 /* Interpolates at n p + 1/2. */
#define WINSOR_METHOD_WEIBULL                    6 /* Interpolates at (n + 1) p. */
#define WINSOR_METHOD_LINEAR                     7 /* Interpolates at (n - 1) p + 1. The default of NumPy, R and Excel. */
#define WINSOR_METHOD_MEDIAN_UNBIASED            8 /* Interpolates at (n + 1/3) p + 1/3. */
#define WINSOR_METHOD_NORMAL_UNBIASED            9 /* Interpolates at (n + 1/4) p + 3/8. */
#define WINSOR_METHOD_LOWER                     10 /* The sample at or below the linear position. */
#define WINSOR_METHOD_HIGHER                    11 /* The sample at or above the linear position. */
#define WINSOR_METHOD_NEAREST                   12 /* The sample nearest to the linear position; on a tie, the even zero-based rank. */
#define WINSOR_METHOD_MIDPOINT                  13 /* The midpoint of lower and higher. */

/* ---- Moving windows ----
 *
 * A window holds the latest readings in a buffer of yours. Do not write to either while the window is
 * in use, and do not move, copy or restore them. Only some such mistakes are noticed: to use a window
 * or a tally that was not initialized is undefined, unless it is all zero.
 *
 *   static int16_t buffer[WINSOR_WINDOW_LENGTH(31)];
 *   static winsor_window_i16 window;
 *   winsor_window_init_i16(&window, buffer, WINSOR_WINDOW_LENGTH(31), 31); */

/* How many elements the buffer of a window of `size` slots needs. */
#define WINSOR_WINDOW_LENGTH(size) (2 * WINSOR_SIZE_(size) + (WINSOR_SIZE_(size) + 7) / 8)

typedef struct winsor_window_i8 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_i8;
typedef struct winsor_window_u8 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_u8;
typedef struct winsor_window_i16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_i16;
typedef struct winsor_window_u16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_u16;
typedef struct winsor_window_i32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_i32;
typedef struct winsor_window_u32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_u32;
typedef struct winsor_window_f32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_f32;
typedef struct winsor_window_f64 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_f64;

/* Starts an empty window of `size` slots, from 1 to 65,535. `buffer` has `length` elements, at
 * least WINSOR_WINDOW_LENGTH(size). */
WINSOR_USE_ int winsor_window_init_i8(winsor_window_i8 *window, int8_t *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_i8) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_u8(winsor_window_u8 *window, uint8_t *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_u8) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_i16(winsor_window_i16 *window, int16_t *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_i16) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_u16(winsor_window_u16 *window, uint16_t *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_u16) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_i32(winsor_window_i32 *window, int32_t *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_i32) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_u32(winsor_window_u32 *window, uint32_t *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_u32) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_f32(winsor_window_f32 *window, float *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_f32) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_window_init_f64(winsor_window_f64 *window, double *buffer, size_t length, size_t size) WINSOR_LINK_(winsor_window_init_f64) WINSOR_ARRAY_(write_only, 2, 3);

/* Adds a reading, and drops the oldest if the window is full. NaN counts as missing. At worst
 * it moves every sample by one place. */
WINSOR_USE_ int winsor_window_push_i8(winsor_window_i8 *window, int8_t sample) WINSOR_LINK_(winsor_window_push_i8);
WINSOR_USE_ int winsor_window_push_u8(winsor_window_u8 *window, uint8_t sample) WINSOR_LINK_(winsor_window_push_u8);
WINSOR_USE_ int winsor_window_push_i16(winsor_window_i16 *window, int16_t sample) WINSOR_LINK_(winsor_window_push_i16);
WINSOR_USE_ int winsor_window_push_u16(winsor_window_u16 *window, uint16_t sample) WINSOR_LINK_(winsor_window_push_u16);
WINSOR_USE_ int winsor_window_push_i32(winsor_window_i32 *window, int32_t sample) WINSOR_LINK_(winsor_window_push_i32);
WINSOR_USE_ int winsor_window_push_u32(winsor_window_u32 *window, uint32_t sample) WINSOR_LINK_(winsor_window_push_u32);
WINSOR_USE_ int winsor_window_push_f32(winsor_window_f32 *window, float sample) WINSOR_LINK_(winsor_window_push_f32);
WINSOR_USE_ int winsor_window_push_f64(winsor_window_f64 *window, double sample) WINSOR_LINK_(winsor_window_push_f64);

/* Gives a slot to a reading that never came, so that a dead sensor ends in
 * WINSOR_ERROR_EMPTY and not in its last good value. */
WINSOR_USE_ int winsor_window_push_missing_i8(winsor_window_i8 *window) WINSOR_LINK_(winsor_window_push_missing_i8);
WINSOR_USE_ int winsor_window_push_missing_u8(winsor_window_u8 *window) WINSOR_LINK_(winsor_window_push_missing_u8);
WINSOR_USE_ int winsor_window_push_missing_i16(winsor_window_i16 *window) WINSOR_LINK_(winsor_window_push_missing_i16);
WINSOR_USE_ int winsor_window_push_missing_u16(winsor_window_u16 *window) WINSOR_LINK_(winsor_window_push_missing_u16);
WINSOR_USE_ int winsor_window_push_missing_i32(winsor_window_i32 *window) WINSOR_LINK_(winsor_window_push_missing_i32);
WINSOR_USE_ int winsor_window_push_missing_u32(winsor_window_u32 *window) WINSOR_LINK_(winsor_window_push_missing_u32);
WINSOR_USE_ int winsor_window_push_missing_f32(winsor_window_f32 *window) WINSOR_LINK_(winsor_window_push_missing_f32);
WINSOR_USE_ int winsor_window_push_missing_f64(winsor_window_f64 *window) WINSOR_LINK_(winsor_window_push_missing_f64);

/* Hampel's filter. It pushes `sample` and gives it back, but gives the window's median for a
 * spike: a sample over k * max(1.4826 * MAD, `min_scale`) from the median, where k is
 * `numerator` / `denominator`. A k of 3 is usual. Quiet readings have a MAD of zero, so set
 * `min_scale` to their noise. Once the window is full, it judges a sample whenever it holds
 * three, that one included, however many readings are missing. Otherwise the sample passes, as
 * NaN does and any sample beside an infinite median. A sample other than NaN was replaced if the
 * result differs from it. A window of fewer than three slots never judges. */
WINSOR_USE_ int winsor_window_despike_i8(winsor_window_i8 *window, int8_t sample, uint32_t numerator, uint32_t denominator, int8_t min_scale, int8_t *result) WINSOR_LINK_(winsor_window_despike_i8);
WINSOR_USE_ int winsor_window_despike_u8(winsor_window_u8 *window, uint8_t sample, uint32_t numerator, uint32_t denominator, uint8_t min_scale, uint8_t *result) WINSOR_LINK_(winsor_window_despike_u8);
WINSOR_USE_ int winsor_window_despike_i16(winsor_window_i16 *window, int16_t sample, uint32_t numerator, uint32_t denominator, int16_t min_scale, int16_t *result) WINSOR_LINK_(winsor_window_despike_i16);
WINSOR_USE_ int winsor_window_despike_u16(winsor_window_u16 *window, uint16_t sample, uint32_t numerator, uint32_t denominator, uint16_t min_scale, uint16_t *result) WINSOR_LINK_(winsor_window_despike_u16);
WINSOR_USE_ int winsor_window_despike_i32(winsor_window_i32 *window, int32_t sample, uint32_t numerator, uint32_t denominator, int32_t min_scale, int32_t *result) WINSOR_LINK_(winsor_window_despike_i32);
WINSOR_USE_ int winsor_window_despike_u32(winsor_window_u32 *window, uint32_t sample, uint32_t numerator, uint32_t denominator, uint32_t min_scale, uint32_t *result) WINSOR_LINK_(winsor_window_despike_u32);
WINSOR_USE_ int winsor_window_despike_f32(winsor_window_f32 *window, float sample, uint32_t numerator, uint32_t denominator, float min_scale, float *result) WINSOR_LINK_(winsor_window_despike_f32);
WINSOR_USE_ int winsor_window_despike_f64(winsor_window_f64 *window, double sample, uint32_t numerator, uint32_t denominator, double min_scale, double *result) WINSOR_LINK_(winsor_window_despike_f64);

/* winsor_window_despike, which also sets *judged. If that is false, the result is the raw
 * sample, and may be a spike. */
WINSOR_USE_ int winsor_window_despike_judged_i8(winsor_window_i8 *window, int8_t sample, uint32_t numerator, uint32_t denominator, int8_t min_scale, bool *judged, int8_t *result) WINSOR_LINK_(winsor_window_despike_judged_i8);
WINSOR_USE_ int winsor_window_despike_judged_u8(winsor_window_u8 *window, uint8_t sample, uint32_t numerator, uint32_t denominator, uint8_t min_scale, bool *judged, uint8_t *result) WINSOR_LINK_(winsor_window_despike_judged_u8);
WINSOR_USE_ int winsor_window_despike_judged_i16(winsor_window_i16 *window, int16_t sample, uint32_t numerator, uint32_t denominator, int16_t min_scale, bool *judged, int16_t *result) WINSOR_LINK_(winsor_window_despike_judged_i16);
WINSOR_USE_ int winsor_window_despike_judged_u16(winsor_window_u16 *window, uint16_t sample, uint32_t numerator, uint32_t denominator, uint16_t min_scale, bool *judged, uint16_t *result) WINSOR_LINK_(winsor_window_despike_judged_u16);
WINSOR_USE_ int winsor_window_despike_judged_i32(winsor_window_i32 *window, int32_t sample, uint32_t numerator, uint32_t denominator, int32_t min_scale, bool *judged, int32_t *result) WINSOR_LINK_(winsor_window_despike_judged_i32);
WINSOR_USE_ int winsor_window_despike_judged_u32(winsor_window_u32 *window, uint32_t sample, uint32_t numerator, uint32_t denominator, uint32_t min_scale, bool *judged, uint32_t *result) WINSOR_LINK_(winsor_window_despike_judged_u32);
WINSOR_USE_ int winsor_window_despike_judged_f32(winsor_window_f32 *window, float sample, uint32_t numerator, uint32_t denominator, float min_scale, bool *judged, float *result) WINSOR_LINK_(winsor_window_despike_judged_f32);
WINSOR_USE_ int winsor_window_despike_judged_f64(winsor_window_f64 *window, double sample, uint32_t numerator, uint32_t denominator, double min_scale, bool *judged, double *result) WINSOR_LINK_(winsor_window_despike_judged_f64);

/* How many samples the window holds, without the missing readings. */
WINSOR_USE_ int winsor_window_count_i8(const winsor_window_i8 *window, size_t *result) WINSOR_LINK_(winsor_window_count_i8);
WINSOR_USE_ int winsor_window_count_u8(const winsor_window_u8 *window, size_t *result) WINSOR_LINK_(winsor_window_count_u8);
WINSOR_USE_ int winsor_window_count_i16(const winsor_window_i16 *window, size_t *result) WINSOR_LINK_(winsor_window_count_i16);
WINSOR_USE_ int winsor_window_count_u16(const winsor_window_u16 *window, size_t *result) WINSOR_LINK_(winsor_window_count_u16);
WINSOR_USE_ int winsor_window_count_i32(const winsor_window_i32 *window, size_t *result) WINSOR_LINK_(winsor_window_count_i32);
WINSOR_USE_ int winsor_window_count_u32(const winsor_window_u32 *window, size_t *result) WINSOR_LINK_(winsor_window_count_u32);
WINSOR_USE_ int winsor_window_count_f32(const winsor_window_f32 *window, size_t *result) WINSOR_LINK_(winsor_window_count_f32);
WINSOR_USE_ int winsor_window_count_f64(const winsor_window_f64 *window, size_t *result) WINSOR_LINK_(winsor_window_count_f64);

/* Whether `size` readings have come, missing ones included. */
WINSOR_USE_ int winsor_window_is_full_i8(const winsor_window_i8 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_i8);
WINSOR_USE_ int winsor_window_is_full_u8(const winsor_window_u8 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_u8);
WINSOR_USE_ int winsor_window_is_full_i16(const winsor_window_i16 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_i16);
WINSOR_USE_ int winsor_window_is_full_u16(const winsor_window_u16 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_u16);
WINSOR_USE_ int winsor_window_is_full_i32(const winsor_window_i32 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_i32);
WINSOR_USE_ int winsor_window_is_full_u32(const winsor_window_u32 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_u32);
WINSOR_USE_ int winsor_window_is_full_f32(const winsor_window_f32 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_f32);
WINSOR_USE_ int winsor_window_is_full_f64(const winsor_window_f64 *window, bool *result) WINSOR_LINK_(winsor_window_is_full_f64);

/* Forgets every reading. */
WINSOR_USE_ int winsor_window_clear_i8(winsor_window_i8 *window) WINSOR_LINK_(winsor_window_clear_i8);
WINSOR_USE_ int winsor_window_clear_u8(winsor_window_u8 *window) WINSOR_LINK_(winsor_window_clear_u8);
WINSOR_USE_ int winsor_window_clear_i16(winsor_window_i16 *window) WINSOR_LINK_(winsor_window_clear_i16);
WINSOR_USE_ int winsor_window_clear_u16(winsor_window_u16 *window) WINSOR_LINK_(winsor_window_clear_u16);
WINSOR_USE_ int winsor_window_clear_i32(winsor_window_i32 *window) WINSOR_LINK_(winsor_window_clear_i32);
WINSOR_USE_ int winsor_window_clear_u32(winsor_window_u32 *window) WINSOR_LINK_(winsor_window_clear_u32);
WINSOR_USE_ int winsor_window_clear_f32(winsor_window_f32 *window) WINSOR_LINK_(winsor_window_clear_f32);
WINSOR_USE_ int winsor_window_clear_f64(winsor_window_f64 *window) WINSOR_LINK_(winsor_window_clear_f64);

/* ---- Tallies ----
 *
 * A tally keeps how often each value came, and gives the results that the readings themselves would.
 * Its buffer is lent as a window's is. A statistic takes a few walks along the whole buffer. */

/* How many elements the buffer of a tally of floats needs for so many distinct values. */
#define WINSOR_TALLY_LENGTH(values) (2 * WINSOR_SIZE_(values))

typedef struct winsor_tally_i8 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_i8;
typedef struct winsor_tally_u8 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_u8;
typedef struct winsor_tally_i16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_i16;
typedef struct winsor_tally_u16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_u16;
typedef struct winsor_tally_i32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_i32;
typedef struct winsor_tally_u32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_u32;
typedef struct winsor_tally_f32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_f32;
typedef struct winsor_tally_f64 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_f64;

/* Starts an empty tally of the `length` integers from `lowest` on. It sets the counters to
 * zero. You may read them: counters[i] is how often `lowest` + i came. Never write to them;
 * winsor_tally_clear starts anew. */
WINSOR_USE_ int winsor_tally_init_i8(winsor_tally_i8 *tally, uint32_t *counters, size_t length, int8_t lowest) WINSOR_LINK_(winsor_tally_init_i8) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_tally_init_u8(winsor_tally_u8 *tally, uint32_t *counters, size_t length, uint8_t lowest) WINSOR_LINK_(winsor_tally_init_u8) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_tally_init_i16(winsor_tally_i16 *tally, uint32_t *counters, size_t length, int16_t lowest) WINSOR_LINK_(winsor_tally_init_i16) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_tally_init_u16(winsor_tally_u16 *tally, uint32_t *counters, size_t length, uint16_t lowest) WINSOR_LINK_(winsor_tally_init_u16) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_tally_init_i32(winsor_tally_i32 *tally, uint32_t *counters, size_t length, int32_t lowest) WINSOR_LINK_(winsor_tally_init_i32) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_tally_init_u32(winsor_tally_u32 *tally, uint32_t *counters, size_t length, uint32_t lowest) WINSOR_LINK_(winsor_tally_init_u32) WINSOR_ARRAY_(write_only, 2, 3);

/* Goes on from the counters of an earlier tally with the same `lowest`, such as those in RAM that
 * a reset has spared. It cannot tell them from rubbish, so mark them as yours. A counter at
 * UINT32_MAX may have lost samples, and is WINSOR_ERROR_TALLY_FULL. */
WINSOR_USE_ int winsor_tally_restore_i8(winsor_tally_i8 *tally, uint32_t *saved, size_t length, int8_t lowest) WINSOR_LINK_(winsor_tally_restore_i8) WINSOR_ARRAY_(read_write, 2, 3);
WINSOR_USE_ int winsor_tally_restore_u8(winsor_tally_u8 *tally, uint32_t *saved, size_t length, uint8_t lowest) WINSOR_LINK_(winsor_tally_restore_u8) WINSOR_ARRAY_(read_write, 2, 3);
WINSOR_USE_ int winsor_tally_restore_i16(winsor_tally_i16 *tally, uint32_t *saved, size_t length, int16_t lowest) WINSOR_LINK_(winsor_tally_restore_i16) WINSOR_ARRAY_(read_write, 2, 3);
WINSOR_USE_ int winsor_tally_restore_u16(winsor_tally_u16 *tally, uint32_t *saved, size_t length, uint16_t lowest) WINSOR_LINK_(winsor_tally_restore_u16) WINSOR_ARRAY_(read_write, 2, 3);
WINSOR_USE_ int winsor_tally_restore_i32(winsor_tally_i32 *tally, uint32_t *saved, size_t length, int32_t lowest) WINSOR_LINK_(winsor_tally_restore_i32) WINSOR_ARRAY_(read_write, 2, 3);
WINSOR_USE_ int winsor_tally_restore_u32(winsor_tally_u32 *tally, uint32_t *saved, size_t length, uint32_t lowest) WINSOR_LINK_(winsor_tally_restore_u32) WINSOR_ARRAY_(read_write, 2, 3);

/* Starts an empty tally of floats. `buffer` has `length` elements, and
 * WINSOR_TALLY_LENGTH(values) of them hold so many distinct values. */
WINSOR_USE_ int winsor_tally_init_f32(winsor_tally_f32 *tally, uint64_t *buffer, size_t length) WINSOR_LINK_(winsor_tally_init_f32) WINSOR_ARRAY_(write_only, 2, 3);
WINSOR_USE_ int winsor_tally_init_f64(winsor_tally_f64 *tally, uint64_t *buffer, size_t length) WINSOR_LINK_(winsor_tally_init_f64) WINSOR_ARRAY_(write_only, 2, 3);

/* Counts `value` once. An integer takes one increment. A float takes a binary search, and a
 * new one moves those above it. */
WINSOR_USE_ int winsor_tally_add_i8(winsor_tally_i8 *tally, int8_t value) WINSOR_LINK_(winsor_tally_add_i8);
WINSOR_USE_ int winsor_tally_add_u8(winsor_tally_u8 *tally, uint8_t value) WINSOR_LINK_(winsor_tally_add_u8);
WINSOR_USE_ int winsor_tally_add_i16(winsor_tally_i16 *tally, int16_t value) WINSOR_LINK_(winsor_tally_add_i16);
WINSOR_USE_ int winsor_tally_add_u16(winsor_tally_u16 *tally, uint16_t value) WINSOR_LINK_(winsor_tally_add_u16);
WINSOR_USE_ int winsor_tally_add_i32(winsor_tally_i32 *tally, int32_t value) WINSOR_LINK_(winsor_tally_add_i32);
WINSOR_USE_ int winsor_tally_add_u32(winsor_tally_u32 *tally, uint32_t value) WINSOR_LINK_(winsor_tally_add_u32);
WINSOR_USE_ int winsor_tally_add_f32(winsor_tally_f32 *tally, float value) WINSOR_LINK_(winsor_tally_add_f32);
WINSOR_USE_ int winsor_tally_add_f64(winsor_tally_f64 *tally, double value) WINSOR_LINK_(winsor_tally_add_f64);

/* Counts `value` once, or the nearer end of the range if it lies outside. So a percentile at an
 * end means that value or beyond. No reading makes it fail, which suits an interrupt handler. If
 * a counter is full, every statistic is WINSOR_ERROR_TALLY_FULL until winsor_tally_clear. */
WINSOR_USE_ int winsor_tally_add_clamped_i8(winsor_tally_i8 *tally, int8_t value) WINSOR_LINK_(winsor_tally_add_clamped_i8);
WINSOR_USE_ int winsor_tally_add_clamped_u8(winsor_tally_u8 *tally, uint8_t value) WINSOR_LINK_(winsor_tally_add_clamped_u8);
WINSOR_USE_ int winsor_tally_add_clamped_i16(winsor_tally_i16 *tally, int16_t value) WINSOR_LINK_(winsor_tally_add_clamped_i16);
WINSOR_USE_ int winsor_tally_add_clamped_u16(winsor_tally_u16 *tally, uint16_t value) WINSOR_LINK_(winsor_tally_add_clamped_u16);
WINSOR_USE_ int winsor_tally_add_clamped_i32(winsor_tally_i32 *tally, int32_t value) WINSOR_LINK_(winsor_tally_add_clamped_i32);
WINSOR_USE_ int winsor_tally_add_clamped_u32(winsor_tally_u32 *tally, uint32_t value) WINSOR_LINK_(winsor_tally_add_clamped_u32);

/* Counts `value` `count` times, as when another device sends its counters. */
WINSOR_USE_ int winsor_tally_add_count_i8(winsor_tally_i8 *tally, int8_t value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_i8);
WINSOR_USE_ int winsor_tally_add_count_u8(winsor_tally_u8 *tally, uint8_t value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_u8);
WINSOR_USE_ int winsor_tally_add_count_i16(winsor_tally_i16 *tally, int16_t value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_i16);
WINSOR_USE_ int winsor_tally_add_count_u16(winsor_tally_u16 *tally, uint16_t value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_u16);
WINSOR_USE_ int winsor_tally_add_count_i32(winsor_tally_i32 *tally, int32_t value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_i32);
WINSOR_USE_ int winsor_tally_add_count_u32(winsor_tally_u32 *tally, uint32_t value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_u32);
WINSOR_USE_ int winsor_tally_add_count_f32(winsor_tally_f32 *tally, float value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_f32);
WINSOR_USE_ int winsor_tally_add_count_f64(winsor_tally_f64 *tally, double value, uint64_t count) WINSOR_LINK_(winsor_tally_add_count_f64);

/* Adds all the counts of `other`, whose range may differ. To merge a tally into itself is
 * WINSOR_ERROR_INVALID_LAYOUT. */
WINSOR_USE_ int winsor_tally_merge_i8(winsor_tally_i8 *tally, const winsor_tally_i8 *other) WINSOR_LINK_(winsor_tally_merge_i8);
WINSOR_USE_ int winsor_tally_merge_u8(winsor_tally_u8 *tally, const winsor_tally_u8 *other) WINSOR_LINK_(winsor_tally_merge_u8);
WINSOR_USE_ int winsor_tally_merge_i16(winsor_tally_i16 *tally, const winsor_tally_i16 *other) WINSOR_LINK_(winsor_tally_merge_i16);
WINSOR_USE_ int winsor_tally_merge_u16(winsor_tally_u16 *tally, const winsor_tally_u16 *other) WINSOR_LINK_(winsor_tally_merge_u16);
WINSOR_USE_ int winsor_tally_merge_i32(winsor_tally_i32 *tally, const winsor_tally_i32 *other) WINSOR_LINK_(winsor_tally_merge_i32);
WINSOR_USE_ int winsor_tally_merge_u32(winsor_tally_u32 *tally, const winsor_tally_u32 *other) WINSOR_LINK_(winsor_tally_merge_u32);
WINSOR_USE_ int winsor_tally_merge_f32(winsor_tally_f32 *tally, const winsor_tally_f32 *other) WINSOR_LINK_(winsor_tally_merge_f32);
WINSOR_USE_ int winsor_tally_merge_f64(winsor_tally_f64 *tally, const winsor_tally_f64 *other) WINSOR_LINK_(winsor_tally_merge_f64);

/* How many samples the tally has counted. */
WINSOR_USE_ int winsor_tally_count_i8(const winsor_tally_i8 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_i8);
WINSOR_USE_ int winsor_tally_count_u8(const winsor_tally_u8 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_u8);
WINSOR_USE_ int winsor_tally_count_i16(const winsor_tally_i16 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_i16);
WINSOR_USE_ int winsor_tally_count_u16(const winsor_tally_u16 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_u16);
WINSOR_USE_ int winsor_tally_count_i32(const winsor_tally_i32 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_i32);
WINSOR_USE_ int winsor_tally_count_u32(const winsor_tally_u32 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_u32);
WINSOR_USE_ int winsor_tally_count_f32(const winsor_tally_f32 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_f32);
WINSOR_USE_ int winsor_tally_count_f64(const winsor_tally_f64 *tally, uint64_t *result) WINSOR_LINK_(winsor_tally_count_f64);

/* Forgets every sample. */
WINSOR_USE_ int winsor_tally_clear_i8(winsor_tally_i8 *tally) WINSOR_LINK_(winsor_tally_clear_i8);
WINSOR_USE_ int winsor_tally_clear_u8(winsor_tally_u8 *tally) WINSOR_LINK_(winsor_tally_clear_u8);
WINSOR_USE_ int winsor_tally_clear_i16(winsor_tally_i16 *tally) WINSOR_LINK_(winsor_tally_clear_i16);
WINSOR_USE_ int winsor_tally_clear_u16(winsor_tally_u16 *tally) WINSOR_LINK_(winsor_tally_clear_u16);
WINSOR_USE_ int winsor_tally_clear_i32(winsor_tally_i32 *tally) WINSOR_LINK_(winsor_tally_clear_i32);
WINSOR_USE_ int winsor_tally_clear_u32(winsor_tally_u32 *tally) WINSOR_LINK_(winsor_tally_clear_u32);
WINSOR_USE_ int winsor_tally_clear_f32(winsor_tally_f32 *tally) WINSOR_LINK_(winsor_tally_clear_f32);
WINSOR_USE_ int winsor_tally_clear_f64(winsor_tally_f64 *tally) WINSOR_LINK_(winsor_tally_clear_f64);

/* ---- Calibration ---- */

/* A result before it is rounded: whole + numerator / denominator, where the fraction is below one. The
 * functions named _exact give one, which you may keep or store as a tare. A plain reading is
 * {reading, 0, 1}. */
typedef struct winsor_exact { int64_t whole; uint64_t numerator, denominator; } winsor_exact;

/* (`value` - `tare`) * `numerator` / `denominator` + `offset`, rounded once. Each may be negative,
 * and `tare` may be null for none. A result beyond int32_t is WINSOR_ERROR_OVERFLOW. A value or tare
 * whose numerator is not below its denominator, as in zeroed RAM and erased flash, is
 * WINSOR_ERROR_INVALID_RATIO. */
WINSOR_USE_ int winsor_calibrate(const winsor_exact *value, const winsor_exact *tare, int32_t numerator, int32_t denominator, int32_t offset, int32_t *result) WINSOR_LINK_(winsor_calibrate);

/* ---- Weighted means ---- */

/* The sum of each sample times its weight, over the sum of the weights. Both arrays have `count`
 * elements, and are only read. Only the proportions of the weights matter, so scale decimal ones to
 * whole numbers. A sample of weight zero is left out, even NaN, and no weight at all is
 * WINSOR_ERROR_EMPTY. None may be negative. */
WINSOR_USE_ int winsor_weighted_mean_i8(const int8_t *samples, const int32_t *weights, size_t count, int8_t *result) WINSOR_LINK_(winsor_weighted_mean_i8) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_u8(const uint8_t *samples, const int32_t *weights, size_t count, uint8_t *result) WINSOR_LINK_(winsor_weighted_mean_u8) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_i16(const int16_t *samples, const int32_t *weights, size_t count, int16_t *result) WINSOR_LINK_(winsor_weighted_mean_i16) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_u16(const uint16_t *samples, const int32_t *weights, size_t count, uint16_t *result) WINSOR_LINK_(winsor_weighted_mean_u16) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_i32(const int32_t *samples, const int32_t *weights, size_t count, int32_t *result) WINSOR_LINK_(winsor_weighted_mean_i32) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_u32(const uint32_t *samples, const int32_t *weights, size_t count, uint32_t *result) WINSOR_LINK_(winsor_weighted_mean_u32) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_f32(const float *samples, const int32_t *weights, size_t count, float *result) WINSOR_LINK_(winsor_weighted_mean_f32) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_f64(const double *samples, const int32_t *weights, size_t count, double *result) WINSOR_LINK_(winsor_weighted_mean_f64) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);

/* winsor_weighted_mean before it is rounded, for winsor_calibrate. */
WINSOR_USE_ int winsor_weighted_mean_exact_i8(const int8_t *samples, const int32_t *weights, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_weighted_mean_exact_i8) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_exact_u8(const uint8_t *samples, const int32_t *weights, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_weighted_mean_exact_u8) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_exact_i16(const int16_t *samples, const int32_t *weights, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_weighted_mean_exact_i16) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_exact_u16(const uint16_t *samples, const int32_t *weights, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_weighted_mean_exact_u16) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_exact_i32(const int32_t *samples, const int32_t *weights, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_weighted_mean_exact_i32) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);
WINSOR_USE_ int winsor_weighted_mean_exact_u32(const uint32_t *samples, const int32_t *weights, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_weighted_mean_exact_u32) WINSOR_ARRAY_(read_only, 1, 3) WINSOR_ARRAY_(read_only, 2, 3);

/* ---- Statistics ----
 *
 * Each has five sources, which give the same result for the same samples:
 *
 *   winsor_median_i16          An array, which the call reorders. This is the fastest for an array.
 *   winsor_view_median_i16     An array, which the call only reads, several times. DMA must have finished with it.
 *   winsor_strided_median_i16  A view of the zero-based `channel`. `length` counts the elements of all channels.
 *   winsor_window_median_i16   The samples that a moving window holds.
 *   winsor_tally_median_i16    The samples that a tally has counted.
 *
 * For `int16_t dma[8][3]`, a strided call takes &dma[0][0], 24, the channel and 3. A length that is not a
 * multiple of `channels` is WINSOR_ERROR_INVALID_LAYOUT.
 */

/* The sample that sorting would put at the zero-based `rank`. Ties each take a rank. */
WINSOR_USE_ int winsor_select_i8(int8_t *samples, size_t count, size_t rank, int8_t *result) WINSOR_LINK_(winsor_select_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_u8(uint8_t *samples, size_t count, size_t rank, uint8_t *result) WINSOR_LINK_(winsor_select_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_i16(int16_t *samples, size_t count, size_t rank, int16_t *result) WINSOR_LINK_(winsor_select_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_u16(uint16_t *samples, size_t count, size_t rank, uint16_t *result) WINSOR_LINK_(winsor_select_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_i32(int32_t *samples, size_t count, size_t rank, int32_t *result) WINSOR_LINK_(winsor_select_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_u32(uint32_t *samples, size_t count, size_t rank, uint32_t *result) WINSOR_LINK_(winsor_select_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_f32(float *samples, size_t count, size_t rank, float *result) WINSOR_LINK_(winsor_select_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_select_f64(double *samples, size_t count, size_t rank, double *result) WINSOR_LINK_(winsor_select_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_select_i8(const int8_t *samples, size_t count, size_t rank, int8_t *result) WINSOR_LINK_(winsor_view_select_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_u8(const uint8_t *samples, size_t count, size_t rank, uint8_t *result) WINSOR_LINK_(winsor_view_select_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_i16(const int16_t *samples, size_t count, size_t rank, int16_t *result) WINSOR_LINK_(winsor_view_select_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_u16(const uint16_t *samples, size_t count, size_t rank, uint16_t *result) WINSOR_LINK_(winsor_view_select_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_i32(const int32_t *samples, size_t count, size_t rank, int32_t *result) WINSOR_LINK_(winsor_view_select_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_u32(const uint32_t *samples, size_t count, size_t rank, uint32_t *result) WINSOR_LINK_(winsor_view_select_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_f32(const float *samples, size_t count, size_t rank, float *result) WINSOR_LINK_(winsor_view_select_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_select_f64(const double *samples, size_t count, size_t rank, double *result) WINSOR_LINK_(winsor_view_select_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_select_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t rank, int8_t *result) WINSOR_LINK_(winsor_strided_select_i8);
WINSOR_USE_ int winsor_strided_select_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t rank, uint8_t *result) WINSOR_LINK_(winsor_strided_select_u8);
WINSOR_USE_ int winsor_strided_select_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t rank, int16_t *result) WINSOR_LINK_(winsor_strided_select_i16);
WINSOR_USE_ int winsor_strided_select_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t rank, uint16_t *result) WINSOR_LINK_(winsor_strided_select_u16);
WINSOR_USE_ int winsor_strided_select_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t rank, int32_t *result) WINSOR_LINK_(winsor_strided_select_i32);
WINSOR_USE_ int winsor_strided_select_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t rank, uint32_t *result) WINSOR_LINK_(winsor_strided_select_u32);
WINSOR_USE_ int winsor_strided_select_f32(const float *frames, size_t length, size_t channel, size_t channels, size_t rank, float *result) WINSOR_LINK_(winsor_strided_select_f32);
WINSOR_USE_ int winsor_strided_select_f64(const double *frames, size_t length, size_t channel, size_t channels, size_t rank, double *result) WINSOR_LINK_(winsor_strided_select_f64);
WINSOR_USE_ int winsor_window_select_i8(const winsor_window_i8 *window, size_t rank, int8_t *result) WINSOR_LINK_(winsor_window_select_i8);
WINSOR_USE_ int winsor_window_select_u8(const winsor_window_u8 *window, size_t rank, uint8_t *result) WINSOR_LINK_(winsor_window_select_u8);
WINSOR_USE_ int winsor_window_select_i16(const winsor_window_i16 *window, size_t rank, int16_t *result) WINSOR_LINK_(winsor_window_select_i16);
WINSOR_USE_ int winsor_window_select_u16(const winsor_window_u16 *window, size_t rank, uint16_t *result) WINSOR_LINK_(winsor_window_select_u16);
WINSOR_USE_ int winsor_window_select_i32(const winsor_window_i32 *window, size_t rank, int32_t *result) WINSOR_LINK_(winsor_window_select_i32);
WINSOR_USE_ int winsor_window_select_u32(const winsor_window_u32 *window, size_t rank, uint32_t *result) WINSOR_LINK_(winsor_window_select_u32);
WINSOR_USE_ int winsor_window_select_f32(const winsor_window_f32 *window, size_t rank, float *result) WINSOR_LINK_(winsor_window_select_f32);
WINSOR_USE_ int winsor_window_select_f64(const winsor_window_f64 *window, size_t rank, double *result) WINSOR_LINK_(winsor_window_select_f64);
WINSOR_USE_ int winsor_tally_select_i8(const winsor_tally_i8 *tally, uint64_t rank, int8_t *result) WINSOR_LINK_(winsor_tally_select_i8);
WINSOR_USE_ int winsor_tally_select_u8(const winsor_tally_u8 *tally, uint64_t rank, uint8_t *result) WINSOR_LINK_(winsor_tally_select_u8);
WINSOR_USE_ int winsor_tally_select_i16(const winsor_tally_i16 *tally, uint64_t rank, int16_t *result) WINSOR_LINK_(winsor_tally_select_i16);
WINSOR_USE_ int winsor_tally_select_u16(const winsor_tally_u16 *tally, uint64_t rank, uint16_t *result) WINSOR_LINK_(winsor_tally_select_u16);
WINSOR_USE_ int winsor_tally_select_i32(const winsor_tally_i32 *tally, uint64_t rank, int32_t *result) WINSOR_LINK_(winsor_tally_select_i32);
WINSOR_USE_ int winsor_tally_select_u32(const winsor_tally_u32 *tally, uint64_t rank, uint32_t *result) WINSOR_LINK_(winsor_tally_select_u32);
WINSOR_USE_ int winsor_tally_select_f32(const winsor_tally_f32 *tally, uint64_t rank, float *result) WINSOR_LINK_(winsor_tally_select_f32);
WINSOR_USE_ int winsor_tally_select_f64(const winsor_tally_f64 *tally, uint64_t rank, double *result) WINSOR_LINK_(winsor_tally_select_f64);

/* The middle sample, or the midpoint of the middle two. */
WINSOR_USE_ int winsor_median_i8(int8_t *samples, size_t count, int8_t *result) WINSOR_LINK_(winsor_median_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_u8(uint8_t *samples, size_t count, uint8_t *result) WINSOR_LINK_(winsor_median_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_i16(int16_t *samples, size_t count, int16_t *result) WINSOR_LINK_(winsor_median_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_u16(uint16_t *samples, size_t count, uint16_t *result) WINSOR_LINK_(winsor_median_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_i32(int32_t *samples, size_t count, int32_t *result) WINSOR_LINK_(winsor_median_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_u32(uint32_t *samples, size_t count, uint32_t *result) WINSOR_LINK_(winsor_median_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_f32(float *samples, size_t count, float *result) WINSOR_LINK_(winsor_median_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_f64(double *samples, size_t count, double *result) WINSOR_LINK_(winsor_median_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_median_i8(const int8_t *samples, size_t count, int8_t *result) WINSOR_LINK_(winsor_view_median_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_u8(const uint8_t *samples, size_t count, uint8_t *result) WINSOR_LINK_(winsor_view_median_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_i16(const int16_t *samples, size_t count, int16_t *result) WINSOR_LINK_(winsor_view_median_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_u16(const uint16_t *samples, size_t count, uint16_t *result) WINSOR_LINK_(winsor_view_median_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_i32(const int32_t *samples, size_t count, int32_t *result) WINSOR_LINK_(winsor_view_median_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_u32(const uint32_t *samples, size_t count, uint32_t *result) WINSOR_LINK_(winsor_view_median_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_f32(const float *samples, size_t count, float *result) WINSOR_LINK_(winsor_view_median_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_f64(const double *samples, size_t count, double *result) WINSOR_LINK_(winsor_view_median_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_median_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, int8_t *result) WINSOR_LINK_(winsor_strided_median_i8);
WINSOR_USE_ int winsor_strided_median_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint8_t *result) WINSOR_LINK_(winsor_strided_median_u8);
WINSOR_USE_ int winsor_strided_median_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, int16_t *result) WINSOR_LINK_(winsor_strided_median_i16);
WINSOR_USE_ int winsor_strided_median_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint16_t *result) WINSOR_LINK_(winsor_strided_median_u16);
WINSOR_USE_ int winsor_strided_median_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, int32_t *result) WINSOR_LINK_(winsor_strided_median_i32);
WINSOR_USE_ int winsor_strided_median_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t *result) WINSOR_LINK_(winsor_strided_median_u32);
WINSOR_USE_ int winsor_strided_median_f32(const float *frames, size_t length, size_t channel, size_t channels, float *result) WINSOR_LINK_(winsor_strided_median_f32);
WINSOR_USE_ int winsor_strided_median_f64(const double *frames, size_t length, size_t channel, size_t channels, double *result) WINSOR_LINK_(winsor_strided_median_f64);
WINSOR_USE_ int winsor_window_median_i8(const winsor_window_i8 *window, int8_t *result) WINSOR_LINK_(winsor_window_median_i8);
WINSOR_USE_ int winsor_window_median_u8(const winsor_window_u8 *window, uint8_t *result) WINSOR_LINK_(winsor_window_median_u8);
WINSOR_USE_ int winsor_window_median_i16(const winsor_window_i16 *window, int16_t *result) WINSOR_LINK_(winsor_window_median_i16);
WINSOR_USE_ int winsor_window_median_u16(const winsor_window_u16 *window, uint16_t *result) WINSOR_LINK_(winsor_window_median_u16);
WINSOR_USE_ int winsor_window_median_i32(const winsor_window_i32 *window, int32_t *result) WINSOR_LINK_(winsor_window_median_i32);
WINSOR_USE_ int winsor_window_median_u32(const winsor_window_u32 *window, uint32_t *result) WINSOR_LINK_(winsor_window_median_u32);
WINSOR_USE_ int winsor_window_median_f32(const winsor_window_f32 *window, float *result) WINSOR_LINK_(winsor_window_median_f32);
WINSOR_USE_ int winsor_window_median_f64(const winsor_window_f64 *window, double *result) WINSOR_LINK_(winsor_window_median_f64);
WINSOR_USE_ int winsor_tally_median_i8(const winsor_tally_i8 *tally, int8_t *result) WINSOR_LINK_(winsor_tally_median_i8);
WINSOR_USE_ int winsor_tally_median_u8(const winsor_tally_u8 *tally, uint8_t *result) WINSOR_LINK_(winsor_tally_median_u8);
WINSOR_USE_ int winsor_tally_median_i16(const winsor_tally_i16 *tally, int16_t *result) WINSOR_LINK_(winsor_tally_median_i16);
WINSOR_USE_ int winsor_tally_median_u16(const winsor_tally_u16 *tally, uint16_t *result) WINSOR_LINK_(winsor_tally_median_u16);
WINSOR_USE_ int winsor_tally_median_i32(const winsor_tally_i32 *tally, int32_t *result) WINSOR_LINK_(winsor_tally_median_i32);
WINSOR_USE_ int winsor_tally_median_u32(const winsor_tally_u32 *tally, uint32_t *result) WINSOR_LINK_(winsor_tally_median_u32);
WINSOR_USE_ int winsor_tally_median_f32(const winsor_tally_f32 *tally, float *result) WINSOR_LINK_(winsor_tally_median_f32);
WINSOR_USE_ int winsor_tally_median_f64(const winsor_tally_f64 *tally, double *result) WINSOR_LINK_(winsor_tally_median_f64);

/* The quantile at the probability `numerator` / `denominator`, as a WINSOR_METHOD_*
 * defines it. For the 95th percentile, give 95 and 100. */
WINSOR_USE_ int winsor_quantile_i8(int8_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int8_t *result) WINSOR_LINK_(winsor_quantile_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_u8(uint8_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint8_t *result) WINSOR_LINK_(winsor_quantile_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_i16(int16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_LINK_(winsor_quantile_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_u16(uint16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_LINK_(winsor_quantile_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_i32(int32_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_LINK_(winsor_quantile_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_u32(uint32_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint32_t *result) WINSOR_LINK_(winsor_quantile_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_f32(float *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_LINK_(winsor_quantile_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_quantile_f64(double *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_LINK_(winsor_quantile_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_quantile_i8(const int8_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int8_t *result) WINSOR_LINK_(winsor_view_quantile_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_u8(const uint8_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint8_t *result) WINSOR_LINK_(winsor_view_quantile_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_i16(const int16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_LINK_(winsor_view_quantile_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_u16(const uint16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_LINK_(winsor_view_quantile_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_i32(const int32_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_LINK_(winsor_view_quantile_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_u32(const uint32_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint32_t *result) WINSOR_LINK_(winsor_view_quantile_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_f32(const float *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_LINK_(winsor_view_quantile_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_quantile_f64(const double *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_LINK_(winsor_view_quantile_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_quantile_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, int8_t *result) WINSOR_LINK_(winsor_strided_quantile_i8);
WINSOR_USE_ int winsor_strided_quantile_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, uint8_t *result) WINSOR_LINK_(winsor_strided_quantile_u8);
WINSOR_USE_ int winsor_strided_quantile_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_LINK_(winsor_strided_quantile_i16);
WINSOR_USE_ int winsor_strided_quantile_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_LINK_(winsor_strided_quantile_u16);
WINSOR_USE_ int winsor_strided_quantile_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_LINK_(winsor_strided_quantile_i32);
WINSOR_USE_ int winsor_strided_quantile_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, uint32_t *result) WINSOR_LINK_(winsor_strided_quantile_u32);
WINSOR_USE_ int winsor_strided_quantile_f32(const float *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_LINK_(winsor_strided_quantile_f32);
WINSOR_USE_ int winsor_strided_quantile_f64(const double *frames, size_t length, size_t channel, size_t channels, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_LINK_(winsor_strided_quantile_f64);
WINSOR_USE_ int winsor_window_quantile_i8(const winsor_window_i8 *window, uint32_t numerator, uint32_t denominator, uint32_t method, int8_t *result) WINSOR_LINK_(winsor_window_quantile_i8);
WINSOR_USE_ int winsor_window_quantile_u8(const winsor_window_u8 *window, uint32_t numerator, uint32_t denominator, uint32_t method, uint8_t *result) WINSOR_LINK_(winsor_window_quantile_u8);
WINSOR_USE_ int winsor_window_quantile_i16(const winsor_window_i16 *window, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_LINK_(winsor_window_quantile_i16);
WINSOR_USE_ int winsor_window_quantile_u16(const winsor_window_u16 *window, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_LINK_(winsor_window_quantile_u16);
WINSOR_USE_ int winsor_window_quantile_i32(const winsor_window_i32 *window, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_LINK_(winsor_window_quantile_i32);
WINSOR_USE_ int winsor_window_quantile_u32(const winsor_window_u32 *window, uint32_t numerator, uint32_t denominator, uint32_t method, uint32_t *result) WINSOR_LINK_(winsor_window_quantile_u32);
WINSOR_USE_ int winsor_window_quantile_f32(const winsor_window_f32 *window, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_LINK_(winsor_window_quantile_f32);
WINSOR_USE_ int winsor_window_quantile_f64(const winsor_window_f64 *window, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_LINK_(winsor_window_quantile_f64);
WINSOR_USE_ int winsor_tally_quantile_i8(const winsor_tally_i8 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, int8_t *result) WINSOR_LINK_(winsor_tally_quantile_i8);
WINSOR_USE_ int winsor_tally_quantile_u8(const winsor_tally_u8 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, uint8_t *result) WINSOR_LINK_(winsor_tally_quantile_u8);
WINSOR_USE_ int winsor_tally_quantile_i16(const winsor_tally_i16 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_LINK_(winsor_tally_quantile_i16);
WINSOR_USE_ int winsor_tally_quantile_u16(const winsor_tally_u16 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_LINK_(winsor_tally_quantile_u16);
WINSOR_USE_ int winsor_tally_quantile_i32(const winsor_tally_i32 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_LINK_(winsor_tally_quantile_i32);
WINSOR_USE_ int winsor_tally_quantile_u32(const winsor_tally_u32 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, uint32_t *result) WINSOR_LINK_(winsor_tally_quantile_u32);
WINSOR_USE_ int winsor_tally_quantile_f32(const winsor_tally_f32 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_LINK_(winsor_tally_quantile_f32);
WINSOR_USE_ int winsor_tally_quantile_f64(const winsor_tally_f64 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_LINK_(winsor_tally_quantile_f64);

/* The mean without the `low` lowest and the `high` highest samples. With 0 and 0 it is the
 * plain mean. */
WINSOR_USE_ int winsor_trimmed_mean_i8(int8_t *samples, size_t count, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_trimmed_mean_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_u8(uint8_t *samples, size_t count, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_trimmed_mean_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_i16(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_trimmed_mean_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_u16(uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_trimmed_mean_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_u32(uint32_t *samples, size_t count, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_trimmed_mean_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_f32(float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_trimmed_mean_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_f64(double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_trimmed_mean_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_i8(const int8_t *samples, size_t count, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_u8(const uint8_t *samples, size_t count, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_i16(const int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_u16(const uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_u32(const uint32_t *samples, size_t count, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_f32(const float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_view_trimmed_mean_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_f64(const double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_view_trimmed_mean_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_trimmed_mean_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_i8);
WINSOR_USE_ int winsor_strided_trimmed_mean_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_u8);
WINSOR_USE_ int winsor_strided_trimmed_mean_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_i16);
WINSOR_USE_ int winsor_strided_trimmed_mean_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_u16);
WINSOR_USE_ int winsor_strided_trimmed_mean_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_i32);
WINSOR_USE_ int winsor_strided_trimmed_mean_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_u32);
WINSOR_USE_ int winsor_strided_trimmed_mean_f32(const float *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_strided_trimmed_mean_f32);
WINSOR_USE_ int winsor_strided_trimmed_mean_f64(const double *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_strided_trimmed_mean_f64);
WINSOR_USE_ int winsor_window_trimmed_mean_i8(const winsor_window_i8 *window, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_i8);
WINSOR_USE_ int winsor_window_trimmed_mean_u8(const winsor_window_u8 *window, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_u8);
WINSOR_USE_ int winsor_window_trimmed_mean_i16(const winsor_window_i16 *window, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_i16);
WINSOR_USE_ int winsor_window_trimmed_mean_u16(const winsor_window_u16 *window, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_u16);
WINSOR_USE_ int winsor_window_trimmed_mean_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_i32);
WINSOR_USE_ int winsor_window_trimmed_mean_u32(const winsor_window_u32 *window, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_u32);
WINSOR_USE_ int winsor_window_trimmed_mean_f32(const winsor_window_f32 *window, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_window_trimmed_mean_f32);
WINSOR_USE_ int winsor_window_trimmed_mean_f64(const winsor_window_f64 *window, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_window_trimmed_mean_f64);
WINSOR_USE_ int winsor_tally_trimmed_mean_i8(const winsor_tally_i8 *tally, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_i8);
WINSOR_USE_ int winsor_tally_trimmed_mean_u8(const winsor_tally_u8 *tally, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_u8);
WINSOR_USE_ int winsor_tally_trimmed_mean_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_i16);
WINSOR_USE_ int winsor_tally_trimmed_mean_u16(const winsor_tally_u16 *tally, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_u16);
WINSOR_USE_ int winsor_tally_trimmed_mean_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_i32);
WINSOR_USE_ int winsor_tally_trimmed_mean_u32(const winsor_tally_u32 *tally, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_u32);
WINSOR_USE_ int winsor_tally_trimmed_mean_f32(const winsor_tally_f32 *tally, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_tally_trimmed_mean_f32);
WINSOR_USE_ int winsor_tally_trimmed_mean_f64(const winsor_tally_f64 *tally, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_tally_trimmed_mean_f64);

/* The mean without the lowest `low` / `whole` and the highest `high` / `whole` of the
 * samples, each rounded down to a count. For 10% a side, give 10, 10 and 100. The shares
 * must total less than one, or else both be one half, which gives the median. */
WINSOR_USE_ int winsor_trimmed_mean_share_i8(int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_u8(uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_u32(uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_f32(float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_trimmed_mean_share_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_f64(double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_trimmed_mean_share_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_i8(const int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_u8(const uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_u32(const uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_f32(const float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_f64(const double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_i8);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_u8);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_i16);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_u16);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_i32);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_u32);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_f32(const float *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_f32);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_f64(const double *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_f64);
WINSOR_USE_ int winsor_window_trimmed_mean_share_i8(const winsor_window_i8 *window, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_i8);
WINSOR_USE_ int winsor_window_trimmed_mean_share_u8(const winsor_window_u8 *window, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_u8);
WINSOR_USE_ int winsor_window_trimmed_mean_share_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_i16);
WINSOR_USE_ int winsor_window_trimmed_mean_share_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_u16);
WINSOR_USE_ int winsor_window_trimmed_mean_share_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_i32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_u32(const winsor_window_u32 *window, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_u32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_f32(const winsor_window_f32 *window, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_f32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_f64(const winsor_window_f64 *window, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_f64);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_i8(const winsor_tally_i8 *tally, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_i8);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_u8(const winsor_tally_u8 *tally, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_u8);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_i16);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_u16);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_i32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_u32(const winsor_tally_u32 *tally, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_u32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_f32(const winsor_tally_f32 *tally, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_f32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_f64(const winsor_tally_f64 *tally, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_f64);

/* The mean after the `low` lowest and the `high` highest samples have each been replaced
 * with the nearest of the others. */
WINSOR_USE_ int winsor_winsorized_mean_i8(int8_t *samples, size_t count, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_winsorized_mean_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_u8(uint8_t *samples, size_t count, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_winsorized_mean_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_i16(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_winsorized_mean_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_u16(uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_winsorized_mean_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_u32(uint32_t *samples, size_t count, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_winsorized_mean_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_f32(float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_winsorized_mean_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_f64(double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_winsorized_mean_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_i8(const int8_t *samples, size_t count, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_u8(const uint8_t *samples, size_t count, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_i16(const int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_u16(const uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_u32(const uint32_t *samples, size_t count, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_f32(const float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_view_winsorized_mean_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_f64(const double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_view_winsorized_mean_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_winsorized_mean_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_i8);
WINSOR_USE_ int winsor_strided_winsorized_mean_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_u8);
WINSOR_USE_ int winsor_strided_winsorized_mean_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_i16);
WINSOR_USE_ int winsor_strided_winsorized_mean_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_u16);
WINSOR_USE_ int winsor_strided_winsorized_mean_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_i32);
WINSOR_USE_ int winsor_strided_winsorized_mean_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_u32);
WINSOR_USE_ int winsor_strided_winsorized_mean_f32(const float *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_strided_winsorized_mean_f32);
WINSOR_USE_ int winsor_strided_winsorized_mean_f64(const double *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_strided_winsorized_mean_f64);
WINSOR_USE_ int winsor_window_winsorized_mean_i8(const winsor_window_i8 *window, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_i8);
WINSOR_USE_ int winsor_window_winsorized_mean_u8(const winsor_window_u8 *window, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_u8);
WINSOR_USE_ int winsor_window_winsorized_mean_i16(const winsor_window_i16 *window, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_i16);
WINSOR_USE_ int winsor_window_winsorized_mean_u16(const winsor_window_u16 *window, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_u16);
WINSOR_USE_ int winsor_window_winsorized_mean_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_i32);
WINSOR_USE_ int winsor_window_winsorized_mean_u32(const winsor_window_u32 *window, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_u32);
WINSOR_USE_ int winsor_window_winsorized_mean_f32(const winsor_window_f32 *window, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_window_winsorized_mean_f32);
WINSOR_USE_ int winsor_window_winsorized_mean_f64(const winsor_window_f64 *window, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_window_winsorized_mean_f64);
WINSOR_USE_ int winsor_tally_winsorized_mean_i8(const winsor_tally_i8 *tally, size_t low, size_t high, int8_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_i8);
WINSOR_USE_ int winsor_tally_winsorized_mean_u8(const winsor_tally_u8 *tally, size_t low, size_t high, uint8_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_u8);
WINSOR_USE_ int winsor_tally_winsorized_mean_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int16_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_i16);
WINSOR_USE_ int winsor_tally_winsorized_mean_u16(const winsor_tally_u16 *tally, size_t low, size_t high, uint16_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_u16);
WINSOR_USE_ int winsor_tally_winsorized_mean_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_i32);
WINSOR_USE_ int winsor_tally_winsorized_mean_u32(const winsor_tally_u32 *tally, size_t low, size_t high, uint32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_u32);
WINSOR_USE_ int winsor_tally_winsorized_mean_f32(const winsor_tally_f32 *tally, size_t low, size_t high, float *result) WINSOR_LINK_(winsor_tally_winsorized_mean_f32);
WINSOR_USE_ int winsor_tally_winsorized_mean_f64(const winsor_tally_f64 *tally, size_t low, size_t high, double *result) WINSOR_LINK_(winsor_tally_winsorized_mean_f64);

/* The winsorized mean, with the shares of winsor_trimmed_mean_share. */
WINSOR_USE_ int winsor_winsorized_mean_share_i8(int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_u8(uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_u32(uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_f32(float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_winsorized_mean_share_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_f64(double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_winsorized_mean_share_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_i8(const int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_u8(const uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_u32(const uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_f32(const float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_f64(const double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_i8);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_u8);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_i16);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_u16);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_i32);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_u32);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_f32(const float *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_f32);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_f64(const double *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_f64);
WINSOR_USE_ int winsor_window_winsorized_mean_share_i8(const winsor_window_i8 *window, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_i8);
WINSOR_USE_ int winsor_window_winsorized_mean_share_u8(const winsor_window_u8 *window, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_u8);
WINSOR_USE_ int winsor_window_winsorized_mean_share_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_i16);
WINSOR_USE_ int winsor_window_winsorized_mean_share_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_u16);
WINSOR_USE_ int winsor_window_winsorized_mean_share_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_i32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_u32(const winsor_window_u32 *window, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_u32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_f32(const winsor_window_f32 *window, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_f32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_f64(const winsor_window_f64 *window, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_f64);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_i8(const winsor_tally_i8 *tally, uint32_t low, uint32_t high, uint32_t whole, int8_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_i8);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_u8(const winsor_tally_u8 *tally, uint32_t low, uint32_t high, uint32_t whole, uint8_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_u8);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_i16);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_u16);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_i32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_u32(const winsor_tally_u32 *tally, uint32_t low, uint32_t high, uint32_t whole, uint32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_u32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_f32(const winsor_tally_f32 *tally, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_f32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_f64(const winsor_tally_f64 *tally, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_f64);

/* The trimmed mean times `numerator` / `denominator`, rounded only then, so that it keeps
 * the bits that averaging earns. Either may be negative. For microvolts from 12 bits at 3.3 V,
 * give 3300000 and 4096.
 * A result beyond int32_t is WINSOR_ERROR_OVERFLOW. */
WINSOR_USE_ int winsor_trimmed_mean_scaled_i8(int8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_scaled_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_scaled_u8(uint8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_scaled_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_scaled_i16(int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_scaled_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_scaled_u16(uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_scaled_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_scaled_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_scaled_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_scaled_u32(uint32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_scaled_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_scaled_i8(const int8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_scaled_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_scaled_u8(const uint8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_scaled_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_scaled_i16(const int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_scaled_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_scaled_u16(const uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_scaled_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_scaled_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_scaled_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_scaled_u32(const uint32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_scaled_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_trimmed_mean_scaled_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_scaled_i8);
WINSOR_USE_ int winsor_strided_trimmed_mean_scaled_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_scaled_u8);
WINSOR_USE_ int winsor_strided_trimmed_mean_scaled_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_scaled_i16);
WINSOR_USE_ int winsor_strided_trimmed_mean_scaled_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_scaled_u16);
WINSOR_USE_ int winsor_strided_trimmed_mean_scaled_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_scaled_i32);
WINSOR_USE_ int winsor_strided_trimmed_mean_scaled_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_scaled_u32);
WINSOR_USE_ int winsor_window_trimmed_mean_scaled_i8(const winsor_window_i8 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_scaled_i8);
WINSOR_USE_ int winsor_window_trimmed_mean_scaled_u8(const winsor_window_u8 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_scaled_u8);
WINSOR_USE_ int winsor_window_trimmed_mean_scaled_i16(const winsor_window_i16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_scaled_i16);
WINSOR_USE_ int winsor_window_trimmed_mean_scaled_u16(const winsor_window_u16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_scaled_u16);
WINSOR_USE_ int winsor_window_trimmed_mean_scaled_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_scaled_i32);
WINSOR_USE_ int winsor_window_trimmed_mean_scaled_u32(const winsor_window_u32 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_scaled_u32);
WINSOR_USE_ int winsor_tally_trimmed_mean_scaled_i8(const winsor_tally_i8 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_scaled_i8);
WINSOR_USE_ int winsor_tally_trimmed_mean_scaled_u8(const winsor_tally_u8 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_scaled_u8);
WINSOR_USE_ int winsor_tally_trimmed_mean_scaled_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_scaled_i16);
WINSOR_USE_ int winsor_tally_trimmed_mean_scaled_u16(const winsor_tally_u16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_scaled_u16);
WINSOR_USE_ int winsor_tally_trimmed_mean_scaled_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_scaled_i32);
WINSOR_USE_ int winsor_tally_trimmed_mean_scaled_u32(const winsor_tally_u32 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_scaled_u32);

/* winsor_trimmed_mean_share, scaled in the same way. */
WINSOR_USE_ int winsor_trimmed_mean_share_scaled_i8(int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_scaled_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_scaled_u8(uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_scaled_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_scaled_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_scaled_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_scaled_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_scaled_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_scaled_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_scaled_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_scaled_u32(uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_trimmed_mean_share_scaled_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_scaled_i8(const int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_scaled_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_scaled_u8(const uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_scaled_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_scaled_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_scaled_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_scaled_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_scaled_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_scaled_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_scaled_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_scaled_u32(const uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_scaled_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_scaled_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_scaled_i8);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_scaled_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_scaled_u8);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_scaled_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_scaled_i16);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_scaled_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_scaled_u16);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_scaled_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_scaled_i32);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_scaled_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_scaled_u32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_scaled_i8(const winsor_window_i8 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_scaled_i8);
WINSOR_USE_ int winsor_window_trimmed_mean_share_scaled_u8(const winsor_window_u8 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_scaled_u8);
WINSOR_USE_ int winsor_window_trimmed_mean_share_scaled_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_scaled_i16);
WINSOR_USE_ int winsor_window_trimmed_mean_share_scaled_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_scaled_u16);
WINSOR_USE_ int winsor_window_trimmed_mean_share_scaled_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_scaled_i32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_scaled_u32(const winsor_window_u32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_scaled_u32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_scaled_i8(const winsor_tally_i8 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_scaled_i8);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_scaled_u8(const winsor_tally_u8 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_scaled_u8);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_scaled_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_scaled_i16);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_scaled_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_scaled_u16);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_scaled_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_scaled_i32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_scaled_u32(const winsor_tally_u32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_scaled_u32);

/* winsor_winsorized_mean, scaled in the same way. */
WINSOR_USE_ int winsor_winsorized_mean_scaled_i8(int8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_scaled_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_scaled_u8(uint8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_scaled_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_scaled_i16(int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_scaled_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_scaled_u16(uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_scaled_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_scaled_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_scaled_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_scaled_u32(uint32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_scaled_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_scaled_i8(const int8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_scaled_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_scaled_u8(const uint8_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_scaled_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_scaled_i16(const int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_scaled_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_scaled_u16(const uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_scaled_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_scaled_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_scaled_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_scaled_u32(const uint32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_scaled_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_winsorized_mean_scaled_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_scaled_i8);
WINSOR_USE_ int winsor_strided_winsorized_mean_scaled_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_scaled_u8);
WINSOR_USE_ int winsor_strided_winsorized_mean_scaled_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_scaled_i16);
WINSOR_USE_ int winsor_strided_winsorized_mean_scaled_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_scaled_u16);
WINSOR_USE_ int winsor_strided_winsorized_mean_scaled_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_scaled_i32);
WINSOR_USE_ int winsor_strided_winsorized_mean_scaled_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_scaled_u32);
WINSOR_USE_ int winsor_window_winsorized_mean_scaled_i8(const winsor_window_i8 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_scaled_i8);
WINSOR_USE_ int winsor_window_winsorized_mean_scaled_u8(const winsor_window_u8 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_scaled_u8);
WINSOR_USE_ int winsor_window_winsorized_mean_scaled_i16(const winsor_window_i16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_scaled_i16);
WINSOR_USE_ int winsor_window_winsorized_mean_scaled_u16(const winsor_window_u16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_scaled_u16);
WINSOR_USE_ int winsor_window_winsorized_mean_scaled_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_scaled_i32);
WINSOR_USE_ int winsor_window_winsorized_mean_scaled_u32(const winsor_window_u32 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_scaled_u32);
WINSOR_USE_ int winsor_tally_winsorized_mean_scaled_i8(const winsor_tally_i8 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_scaled_i8);
WINSOR_USE_ int winsor_tally_winsorized_mean_scaled_u8(const winsor_tally_u8 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_scaled_u8);
WINSOR_USE_ int winsor_tally_winsorized_mean_scaled_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_scaled_i16);
WINSOR_USE_ int winsor_tally_winsorized_mean_scaled_u16(const winsor_tally_u16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_scaled_u16);
WINSOR_USE_ int winsor_tally_winsorized_mean_scaled_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_scaled_i32);
WINSOR_USE_ int winsor_tally_winsorized_mean_scaled_u32(const winsor_tally_u32 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_scaled_u32);

/* winsor_winsorized_mean_share, scaled in the same way. */
WINSOR_USE_ int winsor_winsorized_mean_share_scaled_i8(int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_scaled_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_scaled_u8(uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_scaled_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_scaled_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_scaled_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_scaled_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_scaled_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_scaled_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_scaled_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_scaled_u32(uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_winsorized_mean_share_scaled_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_scaled_i8(const int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_scaled_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_scaled_u8(const uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_scaled_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_scaled_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_scaled_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_scaled_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_scaled_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_scaled_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_scaled_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_scaled_u32(const uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_scaled_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_scaled_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_scaled_i8);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_scaled_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_scaled_u8);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_scaled_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_scaled_i16);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_scaled_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_scaled_u16);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_scaled_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_scaled_i32);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_scaled_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_scaled_u32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_scaled_i8(const winsor_window_i8 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_scaled_i8);
WINSOR_USE_ int winsor_window_winsorized_mean_share_scaled_u8(const winsor_window_u8 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_scaled_u8);
WINSOR_USE_ int winsor_window_winsorized_mean_share_scaled_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_scaled_i16);
WINSOR_USE_ int winsor_window_winsorized_mean_share_scaled_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_scaled_u16);
WINSOR_USE_ int winsor_window_winsorized_mean_share_scaled_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_scaled_i32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_scaled_u32(const winsor_window_u32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_scaled_u32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_scaled_i8(const winsor_tally_i8 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_scaled_i8);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_scaled_u8(const winsor_tally_u8 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_scaled_u8);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_scaled_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_scaled_i16);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_scaled_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_scaled_u16);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_scaled_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_scaled_i32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_scaled_u32(const winsor_tally_u32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_scaled_u32);

/* The median before it is rounded, for winsor_calibrate. */
WINSOR_USE_ int winsor_median_exact_i8(int8_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_median_exact_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_exact_u8(uint8_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_median_exact_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_exact_i16(int16_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_median_exact_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_exact_u16(uint16_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_median_exact_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_exact_i32(int32_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_median_exact_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_median_exact_u32(uint32_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_median_exact_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_median_exact_i8(const int8_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_view_median_exact_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_exact_u8(const uint8_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_view_median_exact_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_exact_i16(const int16_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_view_median_exact_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_exact_u16(const uint16_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_view_median_exact_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_exact_i32(const int32_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_view_median_exact_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_median_exact_u32(const uint32_t *samples, size_t count, winsor_exact *result) WINSOR_LINK_(winsor_view_median_exact_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_median_exact_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, winsor_exact *result) WINSOR_LINK_(winsor_strided_median_exact_i8);
WINSOR_USE_ int winsor_strided_median_exact_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, winsor_exact *result) WINSOR_LINK_(winsor_strided_median_exact_u8);
WINSOR_USE_ int winsor_strided_median_exact_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, winsor_exact *result) WINSOR_LINK_(winsor_strided_median_exact_i16);
WINSOR_USE_ int winsor_strided_median_exact_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, winsor_exact *result) WINSOR_LINK_(winsor_strided_median_exact_u16);
WINSOR_USE_ int winsor_strided_median_exact_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, winsor_exact *result) WINSOR_LINK_(winsor_strided_median_exact_i32);
WINSOR_USE_ int winsor_strided_median_exact_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, winsor_exact *result) WINSOR_LINK_(winsor_strided_median_exact_u32);
WINSOR_USE_ int winsor_window_median_exact_i8(const winsor_window_i8 *window, winsor_exact *result) WINSOR_LINK_(winsor_window_median_exact_i8);
WINSOR_USE_ int winsor_window_median_exact_u8(const winsor_window_u8 *window, winsor_exact *result) WINSOR_LINK_(winsor_window_median_exact_u8);
WINSOR_USE_ int winsor_window_median_exact_i16(const winsor_window_i16 *window, winsor_exact *result) WINSOR_LINK_(winsor_window_median_exact_i16);
WINSOR_USE_ int winsor_window_median_exact_u16(const winsor_window_u16 *window, winsor_exact *result) WINSOR_LINK_(winsor_window_median_exact_u16);
WINSOR_USE_ int winsor_window_median_exact_i32(const winsor_window_i32 *window, winsor_exact *result) WINSOR_LINK_(winsor_window_median_exact_i32);
WINSOR_USE_ int winsor_window_median_exact_u32(const winsor_window_u32 *window, winsor_exact *result) WINSOR_LINK_(winsor_window_median_exact_u32);
WINSOR_USE_ int winsor_tally_median_exact_i8(const winsor_tally_i8 *tally, winsor_exact *result) WINSOR_LINK_(winsor_tally_median_exact_i8);
WINSOR_USE_ int winsor_tally_median_exact_u8(const winsor_tally_u8 *tally, winsor_exact *result) WINSOR_LINK_(winsor_tally_median_exact_u8);
WINSOR_USE_ int winsor_tally_median_exact_i16(const winsor_tally_i16 *tally, winsor_exact *result) WINSOR_LINK_(winsor_tally_median_exact_i16);
WINSOR_USE_ int winsor_tally_median_exact_u16(const winsor_tally_u16 *tally, winsor_exact *result) WINSOR_LINK_(winsor_tally_median_exact_u16);
WINSOR_USE_ int winsor_tally_median_exact_i32(const winsor_tally_i32 *tally, winsor_exact *result) WINSOR_LINK_(winsor_tally_median_exact_i32);
WINSOR_USE_ int winsor_tally_median_exact_u32(const winsor_tally_u32 *tally, winsor_exact *result) WINSOR_LINK_(winsor_tally_median_exact_u32);

/* winsor_trimmed_mean before it is rounded. */
WINSOR_USE_ int winsor_trimmed_mean_exact_i8(int8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_exact_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_exact_u8(uint8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_exact_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_exact_i16(int16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_exact_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_exact_u16(uint16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_exact_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_exact_i32(int32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_exact_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_exact_u32(uint32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_exact_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_exact_i8(const int8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_exact_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_exact_u8(const uint8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_exact_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_exact_i16(const int16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_exact_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_exact_u16(const uint16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_exact_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_exact_i32(const int32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_exact_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_exact_u32(const uint32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_exact_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_trimmed_mean_exact_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_exact_i8);
WINSOR_USE_ int winsor_strided_trimmed_mean_exact_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_exact_u8);
WINSOR_USE_ int winsor_strided_trimmed_mean_exact_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_exact_i16);
WINSOR_USE_ int winsor_strided_trimmed_mean_exact_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_exact_u16);
WINSOR_USE_ int winsor_strided_trimmed_mean_exact_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_exact_i32);
WINSOR_USE_ int winsor_strided_trimmed_mean_exact_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_exact_u32);
WINSOR_USE_ int winsor_window_trimmed_mean_exact_i8(const winsor_window_i8 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_exact_i8);
WINSOR_USE_ int winsor_window_trimmed_mean_exact_u8(const winsor_window_u8 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_exact_u8);
WINSOR_USE_ int winsor_window_trimmed_mean_exact_i16(const winsor_window_i16 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_exact_i16);
WINSOR_USE_ int winsor_window_trimmed_mean_exact_u16(const winsor_window_u16 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_exact_u16);
WINSOR_USE_ int winsor_window_trimmed_mean_exact_i32(const winsor_window_i32 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_exact_i32);
WINSOR_USE_ int winsor_window_trimmed_mean_exact_u32(const winsor_window_u32 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_exact_u32);
WINSOR_USE_ int winsor_tally_trimmed_mean_exact_i8(const winsor_tally_i8 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_exact_i8);
WINSOR_USE_ int winsor_tally_trimmed_mean_exact_u8(const winsor_tally_u8 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_exact_u8);
WINSOR_USE_ int winsor_tally_trimmed_mean_exact_i16(const winsor_tally_i16 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_exact_i16);
WINSOR_USE_ int winsor_tally_trimmed_mean_exact_u16(const winsor_tally_u16 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_exact_u16);
WINSOR_USE_ int winsor_tally_trimmed_mean_exact_i32(const winsor_tally_i32 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_exact_i32);
WINSOR_USE_ int winsor_tally_trimmed_mean_exact_u32(const winsor_tally_u32 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_exact_u32);

/* winsor_trimmed_mean_share before it is rounded. */
WINSOR_USE_ int winsor_trimmed_mean_share_exact_i8(int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_share_exact_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_exact_u8(uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_share_exact_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_exact_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_share_exact_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_exact_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_share_exact_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_exact_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_share_exact_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_trimmed_mean_share_exact_u32(uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_trimmed_mean_share_exact_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_exact_i8(const int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_exact_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_exact_u8(const uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_exact_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_exact_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_exact_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_exact_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_exact_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_exact_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_exact_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_trimmed_mean_share_exact_u32(const uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_trimmed_mean_share_exact_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_exact_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_exact_i8);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_exact_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_exact_u8);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_exact_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_exact_i16);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_exact_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_exact_u16);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_exact_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_exact_i32);
WINSOR_USE_ int winsor_strided_trimmed_mean_share_exact_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_trimmed_mean_share_exact_u32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_exact_i8(const winsor_window_i8 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_exact_i8);
WINSOR_USE_ int winsor_window_trimmed_mean_share_exact_u8(const winsor_window_u8 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_exact_u8);
WINSOR_USE_ int winsor_window_trimmed_mean_share_exact_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_exact_i16);
WINSOR_USE_ int winsor_window_trimmed_mean_share_exact_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_exact_u16);
WINSOR_USE_ int winsor_window_trimmed_mean_share_exact_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_exact_i32);
WINSOR_USE_ int winsor_window_trimmed_mean_share_exact_u32(const winsor_window_u32 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_trimmed_mean_share_exact_u32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_exact_i8(const winsor_tally_i8 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_exact_i8);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_exact_u8(const winsor_tally_u8 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_exact_u8);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_exact_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_exact_i16);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_exact_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_exact_u16);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_exact_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_exact_i32);
WINSOR_USE_ int winsor_tally_trimmed_mean_share_exact_u32(const winsor_tally_u32 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_trimmed_mean_share_exact_u32);

/* winsor_winsorized_mean before it is rounded. */
WINSOR_USE_ int winsor_winsorized_mean_exact_i8(int8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_exact_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_exact_u8(uint8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_exact_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_exact_i16(int16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_exact_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_exact_u16(uint16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_exact_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_exact_i32(int32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_exact_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_exact_u32(uint32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_exact_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_exact_i8(const int8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_exact_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_exact_u8(const uint8_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_exact_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_exact_i16(const int16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_exact_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_exact_u16(const uint16_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_exact_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_exact_i32(const int32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_exact_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_exact_u32(const uint32_t *samples, size_t count, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_exact_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_winsorized_mean_exact_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_exact_i8);
WINSOR_USE_ int winsor_strided_winsorized_mean_exact_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_exact_u8);
WINSOR_USE_ int winsor_strided_winsorized_mean_exact_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_exact_i16);
WINSOR_USE_ int winsor_strided_winsorized_mean_exact_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_exact_u16);
WINSOR_USE_ int winsor_strided_winsorized_mean_exact_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_exact_i32);
WINSOR_USE_ int winsor_strided_winsorized_mean_exact_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_exact_u32);
WINSOR_USE_ int winsor_window_winsorized_mean_exact_i8(const winsor_window_i8 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_exact_i8);
WINSOR_USE_ int winsor_window_winsorized_mean_exact_u8(const winsor_window_u8 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_exact_u8);
WINSOR_USE_ int winsor_window_winsorized_mean_exact_i16(const winsor_window_i16 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_exact_i16);
WINSOR_USE_ int winsor_window_winsorized_mean_exact_u16(const winsor_window_u16 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_exact_u16);
WINSOR_USE_ int winsor_window_winsorized_mean_exact_i32(const winsor_window_i32 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_exact_i32);
WINSOR_USE_ int winsor_window_winsorized_mean_exact_u32(const winsor_window_u32 *window, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_exact_u32);
WINSOR_USE_ int winsor_tally_winsorized_mean_exact_i8(const winsor_tally_i8 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_exact_i8);
WINSOR_USE_ int winsor_tally_winsorized_mean_exact_u8(const winsor_tally_u8 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_exact_u8);
WINSOR_USE_ int winsor_tally_winsorized_mean_exact_i16(const winsor_tally_i16 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_exact_i16);
WINSOR_USE_ int winsor_tally_winsorized_mean_exact_u16(const winsor_tally_u16 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_exact_u16);
WINSOR_USE_ int winsor_tally_winsorized_mean_exact_i32(const winsor_tally_i32 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_exact_i32);
WINSOR_USE_ int winsor_tally_winsorized_mean_exact_u32(const winsor_tally_u32 *tally, size_t low, size_t high, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_exact_u32);

/* winsor_winsorized_mean_share before it is rounded. */
WINSOR_USE_ int winsor_winsorized_mean_share_exact_i8(int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_share_exact_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_exact_u8(uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_share_exact_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_exact_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_share_exact_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_exact_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_share_exact_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_exact_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_share_exact_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_winsorized_mean_share_exact_u32(uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_winsorized_mean_share_exact_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_exact_i8(const int8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_exact_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_exact_u8(const uint8_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_exact_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_exact_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_exact_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_exact_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_exact_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_exact_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_exact_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_winsorized_mean_share_exact_u32(const uint32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_view_winsorized_mean_share_exact_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_exact_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_exact_i8);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_exact_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_exact_u8);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_exact_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_exact_i16);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_exact_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_exact_u16);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_exact_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_exact_i32);
WINSOR_USE_ int winsor_strided_winsorized_mean_share_exact_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_strided_winsorized_mean_share_exact_u32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_exact_i8(const winsor_window_i8 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_exact_i8);
WINSOR_USE_ int winsor_window_winsorized_mean_share_exact_u8(const winsor_window_u8 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_exact_u8);
WINSOR_USE_ int winsor_window_winsorized_mean_share_exact_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_exact_i16);
WINSOR_USE_ int winsor_window_winsorized_mean_share_exact_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_exact_u16);
WINSOR_USE_ int winsor_window_winsorized_mean_share_exact_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_exact_i32);
WINSOR_USE_ int winsor_window_winsorized_mean_share_exact_u32(const winsor_window_u32 *window, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_window_winsorized_mean_share_exact_u32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_exact_i8(const winsor_tally_i8 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_exact_i8);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_exact_u8(const winsor_tally_u8 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_exact_u8);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_exact_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_exact_i16);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_exact_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_exact_u16);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_exact_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_exact_i32);
WINSOR_USE_ int winsor_tally_winsorized_mean_share_exact_u32(const winsor_tally_u32 *tally, uint32_t low, uint32_t high, uint32_t whole, winsor_exact *result) WINSOR_LINK_(winsor_tally_winsorized_mean_share_exact_u32);

/* The median of the distances from the median, without the factor 1.4826. For integers it
 * is unsigned, so that it always fits. */
WINSOR_USE_ int winsor_mad_i8(int8_t *samples, size_t count, uint8_t *result) WINSOR_LINK_(winsor_mad_i8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_u8(uint8_t *samples, size_t count, uint8_t *result) WINSOR_LINK_(winsor_mad_u8) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_i16(int16_t *samples, size_t count, uint16_t *result) WINSOR_LINK_(winsor_mad_i16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_u16(uint16_t *samples, size_t count, uint16_t *result) WINSOR_LINK_(winsor_mad_u16) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_i32(int32_t *samples, size_t count, uint32_t *result) WINSOR_LINK_(winsor_mad_i32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_u32(uint32_t *samples, size_t count, uint32_t *result) WINSOR_LINK_(winsor_mad_u32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_f32(float *samples, size_t count, float *result) WINSOR_LINK_(winsor_mad_f32) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_mad_f64(double *samples, size_t count, double *result) WINSOR_LINK_(winsor_mad_f64) WINSOR_ARRAY_(read_write, 1, 2);
WINSOR_USE_ int winsor_view_mad_i8(const int8_t *samples, size_t count, uint8_t *result) WINSOR_LINK_(winsor_view_mad_i8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_u8(const uint8_t *samples, size_t count, uint8_t *result) WINSOR_LINK_(winsor_view_mad_u8) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_i16(const int16_t *samples, size_t count, uint16_t *result) WINSOR_LINK_(winsor_view_mad_i16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_u16(const uint16_t *samples, size_t count, uint16_t *result) WINSOR_LINK_(winsor_view_mad_u16) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_i32(const int32_t *samples, size_t count, uint32_t *result) WINSOR_LINK_(winsor_view_mad_i32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_u32(const uint32_t *samples, size_t count, uint32_t *result) WINSOR_LINK_(winsor_view_mad_u32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_f32(const float *samples, size_t count, float *result) WINSOR_LINK_(winsor_view_mad_f32) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_view_mad_f64(const double *samples, size_t count, double *result) WINSOR_LINK_(winsor_view_mad_f64) WINSOR_ARRAY_(read_only, 1, 2);
WINSOR_USE_ int winsor_strided_mad_i8(const int8_t *frames, size_t length, size_t channel, size_t channels, uint8_t *result) WINSOR_LINK_(winsor_strided_mad_i8);
WINSOR_USE_ int winsor_strided_mad_u8(const uint8_t *frames, size_t length, size_t channel, size_t channels, uint8_t *result) WINSOR_LINK_(winsor_strided_mad_u8);
WINSOR_USE_ int winsor_strided_mad_i16(const int16_t *frames, size_t length, size_t channel, size_t channels, uint16_t *result) WINSOR_LINK_(winsor_strided_mad_i16);
WINSOR_USE_ int winsor_strided_mad_u16(const uint16_t *frames, size_t length, size_t channel, size_t channels, uint16_t *result) WINSOR_LINK_(winsor_strided_mad_u16);
WINSOR_USE_ int winsor_strided_mad_i32(const int32_t *frames, size_t length, size_t channel, size_t channels, uint32_t *result) WINSOR_LINK_(winsor_strided_mad_i32);
WINSOR_USE_ int winsor_strided_mad_u32(const uint32_t *frames, size_t length, size_t channel, size_t channels, uint32_t *result) WINSOR_LINK_(winsor_strided_mad_u32);
WINSOR_USE_ int winsor_strided_mad_f32(const float *frames, size_t length, size_t channel, size_t channels, float *result) WINSOR_LINK_(winsor_strided_mad_f32);
WINSOR_USE_ int winsor_strided_mad_f64(const double *frames, size_t length, size_t channel, size_t channels, double *result) WINSOR_LINK_(winsor_strided_mad_f64);
WINSOR_USE_ int winsor_window_mad_i8(const winsor_window_i8 *window, uint8_t *result) WINSOR_LINK_(winsor_window_mad_i8);
WINSOR_USE_ int winsor_window_mad_u8(const winsor_window_u8 *window, uint8_t *result) WINSOR_LINK_(winsor_window_mad_u8);
WINSOR_USE_ int winsor_window_mad_i16(const winsor_window_i16 *window, uint16_t *result) WINSOR_LINK_(winsor_window_mad_i16);
WINSOR_USE_ int winsor_window_mad_u16(const winsor_window_u16 *window, uint16_t *result) WINSOR_LINK_(winsor_window_mad_u16);
WINSOR_USE_ int winsor_window_mad_i32(const winsor_window_i32 *window, uint32_t *result) WINSOR_LINK_(winsor_window_mad_i32);
WINSOR_USE_ int winsor_window_mad_u32(const winsor_window_u32 *window, uint32_t *result) WINSOR_LINK_(winsor_window_mad_u32);
WINSOR_USE_ int winsor_window_mad_f32(const winsor_window_f32 *window, float *result) WINSOR_LINK_(winsor_window_mad_f32);
WINSOR_USE_ int winsor_window_mad_f64(const winsor_window_f64 *window, double *result) WINSOR_LINK_(winsor_window_mad_f64);
WINSOR_USE_ int winsor_tally_mad_i8(const winsor_tally_i8 *tally, uint8_t *result) WINSOR_LINK_(winsor_tally_mad_i8);
WINSOR_USE_ int winsor_tally_mad_u8(const winsor_tally_u8 *tally, uint8_t *result) WINSOR_LINK_(winsor_tally_mad_u8);
WINSOR_USE_ int winsor_tally_mad_i16(const winsor_tally_i16 *tally, uint16_t *result) WINSOR_LINK_(winsor_tally_mad_i16);
WINSOR_USE_ int winsor_tally_mad_u16(const winsor_tally_u16 *tally, uint16_t *result) WINSOR_LINK_(winsor_tally_mad_u16);
WINSOR_USE_ int winsor_tally_mad_i32(const winsor_tally_i32 *tally, uint32_t *result) WINSOR_LINK_(winsor_tally_mad_i32);
WINSOR_USE_ int winsor_tally_mad_u32(const winsor_tally_u32 *tally, uint32_t *result) WINSOR_LINK_(winsor_tally_mad_u32);
WINSOR_USE_ int winsor_tally_mad_f32(const winsor_tally_f32 *tally, float *result) WINSOR_LINK_(winsor_tally_mad_f32);
WINSOR_USE_ int winsor_tally_mad_f64(const winsor_tally_f64 *tally, double *result) WINSOR_LINK_(winsor_tally_mad_f64);

#ifdef __cplusplus
}
#endif

/* ---- The rest is private: it refuses an argument that an integer cannot hold ----
 *
 * C would turn 0.95 into 0 without a word. So a macro of the function's own name passes a struct in place
 * of a float, and the compiler's error names that struct. Any other argument passes as it is, and the name
 * without a call is still the function. C++98 has no such macros. */
#if !defined WINSOR_UNCHECKED && (defined __GNUC__ || defined __clang__) && \
    (!defined __cplusplus || __cplusplus >= 201103L)

struct winsor_needs_an_integer_not_a_float { char private_byte; };

#ifdef __cplusplus
/* A comma is the one operator that an overload can take over for floats and leave alone for all else. */
extern "C++" {
struct winsor_check_ {};
template <class Type> struct winsor_refusal_ {};
template <> struct winsor_refusal_<float> { typedef winsor_needs_an_integer_not_a_float type; };
template <> struct winsor_refusal_<double> : winsor_refusal_<float> {};
template <> struct winsor_refusal_<long double> : winsor_refusal_<float> {};
/* A unary plus also finds the float that a class converts to. */
template <class Type> auto operator,(winsor_check_, Type &&value) -> typename winsor_refusal_<decltype(+value)>::type;
}
#define WINSOR_INTEGER_(type, bias, argument) (winsor_check_(), argument)
#else
struct winsor_constant_does_not_fit { char private_byte; };

/* Only a constant zero makes a null pointer, which takes the type of the other branch. `bias` is minus the
 * lowest value of the type. The text is short, since a program's assertion may quote all of it. */
#define WINSOR_MISFIT_(type, bias, argument) \
    __builtin_types_compatible_p(int*,__typeof(1?(int*)1:(void*)(size_t)!(((uint64_t)+(argument)+bias)/2>>(sizeof(type)*8-1))))

/* 8 is the class of floats. The argument is evaluated only where it is chosen. */
#define WINSOR_INTEGER_(type, bias, argument) \
    __builtin_choose_expr(__builtin_classify_type(argument) == 8, (struct winsor_needs_an_integer_not_a_float){0}, \
    __builtin_choose_expr(WINSOR_MISFIT_(type, bias, argument), (struct winsor_constant_does_not_fit){0}, argument))
#endif

/* WINSOR_ARRAY_ would take &frames[0][0] for one row, so their length is held against the whole object.
 * In C++, GCC would warn of a side effect in `frames` as if it happened twice. */
#if defined __clang__ || defined __cplusplus
#define WINSOR_WITHIN_(type, frames, length) length
#else
__attribute__((__noinline__, __unused__, __warning__("the length is greater than the buffer")))
static void winsor_too_long_(void) { __asm__(""); }
__attribute__((__always_inline__)) static inline size_t winsor_within_(size_t length, size_t bytes, size_t each) {
    const bool too_long = bytes + 1 != 0 && length > bytes / each;
    if (__builtin_constant_p(too_long) && too_long) winsor_too_long_();
    return length;
}
#define WINSOR_WITHIN_(type, frames, length) winsor_within_(length, __builtin_object_size(frames, 0), sizeof(type))
#endif

/* To a macro, a comma within braces or angle brackets also parts arguments, as in (int16_t[]){1, 2}. So
 * `check` gets them only if `next` finds WINSOR_END_ after the right number, and otherwise they pass. */
#define WINSOR_ARGUMENTS_(next, check, ...) \
    WINSOR_CHOOSE_(next(__VA_ARGS__, WINSOR_END_, ~, ~, ~, ~, ~, ~, ~, ~, ~, ~)(check), WINSOR_AS_GIVEN_, ~)(__VA_ARGS__)
#define WINSOR_END_(check) ~, check
#define WINSOR_CHOOSE_(...) WINSOR_SECOND_(__VA_ARGS__)
#define WINSOR_SECOND_(first, second, ...) second
#define WINSOR_AS_GIVEN_(...) __VA_ARGS__

#define WINSOR_AFTER_10_(a, b, c, d, e, f, g, h, i, j, next, ...) next
#define WINSOR_AFTER_3_(a, b, c, next, ...) next
#define WINSOR_AFTER_4_(a, b, c, d, next, ...) next
#define WINSOR_AFTER_5_(a, b, c, d, e, next, ...) next
#define WINSOR_AFTER_6_(a, b, c, d, e, f, next, ...) next
#define WINSOR_AFTER_7_(a, b, c, d, e, f, g, next, ...) next
#define WINSOR_AFTER_8_(a, b, c, d, e, f, g, h, next, ...) next
#define WINSOR_AFTER_9_(a, b, c, d, e, f, g, h, i, next, ...) next
#define WINSOR_double_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(double, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_double_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(double, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_double_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(double, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_double_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(double, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_float_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(float, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_float_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(float, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_float_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(float, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_float_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(float, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_int16_size_size_size_size_size_int32_int32_x_(a, b, c, d, e, f, g, h, i) a, WINSOR_WITHIN_(int16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), i
#define WINSOR_int16_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(int16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_int16_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(int16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_int16_size_size_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h, i, j) a, WINSOR_WITHIN_(int16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), WINSOR_INTEGER_(int32_t, 0x80000000, i), j
#define WINSOR_int16_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(int16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_int16_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(int16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_int32_size_size_size_size_size_int32_int32_x_(a, b, c, d, e, f, g, h, i) a, WINSOR_WITHIN_(int32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), i
#define WINSOR_int32_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(int32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_int32_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(int32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_int32_size_size_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h, i, j) a, WINSOR_WITHIN_(int32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), WINSOR_INTEGER_(int32_t, 0x80000000, i), j
#define WINSOR_int32_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(int32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_int32_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(int32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_int8_size_size_size_size_size_int32_int32_x_(a, b, c, d, e, f, g, h, i) a, WINSOR_WITHIN_(int8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), i
#define WINSOR_int8_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(int8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_int8_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(int8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_int8_size_size_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h, i, j) a, WINSOR_WITHIN_(int8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), WINSOR_INTEGER_(int32_t, 0x80000000, i), j
#define WINSOR_int8_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(int8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_int8_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(int8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_uint16_size_size_size_size_size_int32_int32_x_(a, b, c, d, e, f, g, h, i) a, WINSOR_WITHIN_(uint16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), i
#define WINSOR_uint16_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(uint16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_uint16_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(uint16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_uint16_size_size_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h, i, j) a, WINSOR_WITHIN_(uint16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), WINSOR_INTEGER_(int32_t, 0x80000000, i), j
#define WINSOR_uint16_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(uint16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_uint16_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(uint16_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_uint32_size_size_size_size_size_int32_int32_x_(a, b, c, d, e, f, g, h, i) a, WINSOR_WITHIN_(uint32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), i
#define WINSOR_uint32_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(uint32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_uint32_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(uint32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_uint32_size_size_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h, i, j) a, WINSOR_WITHIN_(uint32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), WINSOR_INTEGER_(int32_t, 0x80000000, i), j
#define WINSOR_uint32_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(uint32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_uint32_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(uint32_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_uint8_size_size_size_size_size_int32_int32_x_(a, b, c, d, e, f, g, h, i) a, WINSOR_WITHIN_(uint8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), i
#define WINSOR_uint8_size_size_size_size_size_x_(a, b, c, d, e, f, g) a, WINSOR_WITHIN_(uint8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), WINSOR_INTEGER_(size_t, 0, f), g
#define WINSOR_uint8_size_size_size_size_x_(a, b, c, d, e, f) a, WINSOR_WITHIN_(uint8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(size_t, 0, e), f
#define WINSOR_uint8_size_size_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h, i, j) a, WINSOR_WITHIN_(uint8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), WINSOR_INTEGER_(int32_t, 0x80000000, h), WINSOR_INTEGER_(int32_t, 0x80000000, i), j
#define WINSOR_uint8_size_size_size_uint32_uint32_uint32_x_(a, b, c, d, e, f, g, h) a, WINSOR_WITHIN_(uint8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(uint32_t, 0, f), WINSOR_INTEGER_(uint32_t, 0, g), h
#define WINSOR_uint8_size_size_size_x_(a, b, c, d, e) a, WINSOR_WITHIN_(uint8_t, a, WINSOR_INTEGER_(size_t, 0, b)), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_x_size_size_int32_int32_x_(a, b, c, d, e, f) a, WINSOR_INTEGER_(size_t, 0, b), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(int32_t, 0x80000000, d), WINSOR_INTEGER_(int32_t, 0x80000000, e), f
#define WINSOR_x_size_size_size_int32_int32_x_(a, b, c, d, e, f, g) a, WINSOR_INTEGER_(size_t, 0, b), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), WINSOR_INTEGER_(int32_t, 0x80000000, e), WINSOR_INTEGER_(int32_t, 0x80000000, f), g
#define WINSOR_x_size_size_size_x_(a, b, c, d, e) a, WINSOR_INTEGER_(size_t, 0, b), WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d), e
#define WINSOR_x_size_size_x_(a, b, c, d) a, WINSOR_INTEGER_(size_t, 0, b), WINSOR_INTEGER_(size_t, 0, c), d
#define WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g, h) a, WINSOR_INTEGER_(size_t, 0, b), WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), WINSOR_INTEGER_(int32_t, 0x80000000, f), WINSOR_INTEGER_(int32_t, 0x80000000, g), h
#define WINSOR_x_size_uint32_uint32_uint32_x_(a, b, c, d, e, f) a, WINSOR_INTEGER_(size_t, 0, b), WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), f
#define WINSOR_x_size_x_(a, b, c) a, WINSOR_INTEGER_(size_t, 0, b), c
#define WINSOR_x_uint32_uint32_uint32_int32_int32_x_(a, b, c, d, e, f, g) a, WINSOR_INTEGER_(uint32_t, 0, b), WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int32_t, 0x80000000, e), WINSOR_INTEGER_(int32_t, 0x80000000, f), g
#define WINSOR_x_uint32_uint32_uint32_x_(a, b, c, d, e) a, WINSOR_INTEGER_(uint32_t, 0, b), WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), e
#define WINSOR_x_uint64_x_(a, b, c) a, WINSOR_INTEGER_(uint64_t, 0, b), c
#define WINSOR_x_x_int32_int32_int32_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(int32_t, 0x80000000, c), WINSOR_INTEGER_(int32_t, 0x80000000, d), WINSOR_INTEGER_(int32_t, 0x80000000, e), f
#define WINSOR_x_x_size_(a, b, c) a, b, WINSOR_INTEGER_(size_t, 0, c)
#define WINSOR_x_x_size_size_(a, b, c, d) a, b, WINSOR_INTEGER_(size_t, 0, c), WINSOR_INTEGER_(size_t, 0, d)
#define WINSOR_x_x_size_x_(a, b, c, d) a, b, WINSOR_INTEGER_(size_t, 0, c), d
#define WINSOR_x_x_uint32_uint32_int16_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int16_t, 0x8000, e), f
#define WINSOR_x_x_uint32_uint32_int16_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int16_t, 0x8000, e), f, g
#define WINSOR_x_x_uint32_uint32_int32_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int32_t, 0x80000000, e), f
#define WINSOR_x_x_uint32_uint32_int32_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int32_t, 0x80000000, e), f, g
#define WINSOR_x_x_uint32_uint32_int8_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int8_t, 0x80, e), f
#define WINSOR_x_x_uint32_uint32_int8_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(int8_t, 0x80, e), f, g
#define WINSOR_x_x_uint32_uint32_uint16_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint16_t, 0, e), f
#define WINSOR_x_x_uint32_uint32_uint16_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint16_t, 0, e), f, g
#define WINSOR_x_x_uint32_uint32_uint32_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), f
#define WINSOR_x_x_uint32_uint32_uint32_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint32_t, 0, e), f, g
#define WINSOR_x_x_uint32_uint32_uint8_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint8_t, 0, e), f
#define WINSOR_x_x_uint32_uint32_uint8_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), WINSOR_INTEGER_(uint8_t, 0, e), f, g
#define WINSOR_x_x_uint32_uint32_x_x_(a, b, c, d, e, f) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), e, f
#define WINSOR_x_x_uint32_uint32_x_x_x_(a, b, c, d, e, f, g) a, b, WINSOR_INTEGER_(uint32_t, 0, c), WINSOR_INTEGER_(uint32_t, 0, d), e, f, g
#define WINSOR_x_x_uint64_(a, b, c) a, b, WINSOR_INTEGER_(uint64_t, 0, c)

#define winsor_window_init_i8(...) winsor_window_init_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_u8(...) winsor_window_init_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_i16(...) winsor_window_init_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_u16(...) winsor_window_init_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_i32(...) winsor_window_init_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_u32(...) winsor_window_init_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_f32(...) winsor_window_init_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_init_f64(...) winsor_window_init_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_size_, __VA_ARGS__))
#define winsor_window_despike_i8(...) winsor_window_despike_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_int8_x_, __VA_ARGS__))
#define winsor_window_despike_u8(...) winsor_window_despike_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_uint8_x_, __VA_ARGS__))
#define winsor_window_despike_i16(...) winsor_window_despike_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_int16_x_, __VA_ARGS__))
#define winsor_window_despike_u16(...) winsor_window_despike_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_uint16_x_, __VA_ARGS__))
#define winsor_window_despike_i32(...) winsor_window_despike_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_int32_x_, __VA_ARGS__))
#define winsor_window_despike_u32(...) winsor_window_despike_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_despike_f32(...) winsor_window_despike_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_x_x_, __VA_ARGS__))
#define winsor_window_despike_f64(...) winsor_window_despike_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_uint32_uint32_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_i8(...) winsor_window_despike_judged_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_int8_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_u8(...) winsor_window_despike_judged_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_uint8_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_i16(...) winsor_window_despike_judged_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_int16_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_u16(...) winsor_window_despike_judged_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_uint16_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_i32(...) winsor_window_despike_judged_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_int32_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_u32(...) winsor_window_despike_judged_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_uint32_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_f32(...) winsor_window_despike_judged_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_x_x_x_, __VA_ARGS__))
#define winsor_window_despike_judged_f64(...) winsor_window_despike_judged_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_x_uint32_uint32_x_x_x_, __VA_ARGS__))
#define winsor_tally_init_i8(...) winsor_tally_init_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_init_u8(...) winsor_tally_init_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_init_i16(...) winsor_tally_init_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_init_u16(...) winsor_tally_init_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_init_i32(...) winsor_tally_init_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_init_u32(...) winsor_tally_init_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_restore_i8(...) winsor_tally_restore_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_restore_u8(...) winsor_tally_restore_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_restore_i16(...) winsor_tally_restore_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_restore_u16(...) winsor_tally_restore_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_restore_i32(...) winsor_tally_restore_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_restore_u32(...) winsor_tally_restore_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_tally_init_f32(...) winsor_tally_init_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_size_, __VA_ARGS__))
#define winsor_tally_init_f64(...) winsor_tally_init_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_size_, __VA_ARGS__))
#define winsor_tally_add_count_i8(...) winsor_tally_add_count_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_u8(...) winsor_tally_add_count_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_i16(...) winsor_tally_add_count_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_u16(...) winsor_tally_add_count_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_i32(...) winsor_tally_add_count_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_u32(...) winsor_tally_add_count_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_f32(...) winsor_tally_add_count_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_tally_add_count_f64(...) winsor_tally_add_count_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_x_uint64_, __VA_ARGS__))
#define winsor_calibrate(...) winsor_calibrate(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_x_int32_int32_int32_x_, __VA_ARGS__))
#define winsor_weighted_mean_i8(...) winsor_weighted_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_u8(...) winsor_weighted_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_i16(...) winsor_weighted_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_u16(...) winsor_weighted_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_i32(...) winsor_weighted_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_u32(...) winsor_weighted_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_f32(...) winsor_weighted_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_f64(...) winsor_weighted_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_exact_i8(...) winsor_weighted_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_exact_u8(...) winsor_weighted_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_exact_i16(...) winsor_weighted_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_exact_u16(...) winsor_weighted_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_exact_i32(...) winsor_weighted_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_weighted_mean_exact_u32(...) winsor_weighted_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_x_size_x_, __VA_ARGS__))
#define winsor_select_i8(...) winsor_select_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_u8(...) winsor_select_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_i16(...) winsor_select_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_u16(...) winsor_select_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_i32(...) winsor_select_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_u32(...) winsor_select_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_f32(...) winsor_select_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_select_f64(...) winsor_select_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_i8(...) winsor_view_select_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_u8(...) winsor_view_select_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_i16(...) winsor_view_select_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_u16(...) winsor_view_select_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_i32(...) winsor_view_select_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_u32(...) winsor_view_select_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_f32(...) winsor_view_select_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_view_select_f64(...) winsor_view_select_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_i8(...) winsor_strided_select_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_int8_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_u8(...) winsor_strided_select_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_uint8_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_i16(...) winsor_strided_select_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_int16_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_u16(...) winsor_strided_select_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_uint16_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_i32(...) winsor_strided_select_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_int32_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_u32(...) winsor_strided_select_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_uint32_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_f32(...) winsor_strided_select_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_float_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_select_f64(...) winsor_strided_select_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_double_size_size_size_size_x_, __VA_ARGS__))
#define winsor_window_select_i8(...) winsor_window_select_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_u8(...) winsor_window_select_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_i16(...) winsor_window_select_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_u16(...) winsor_window_select_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_i32(...) winsor_window_select_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_u32(...) winsor_window_select_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_f32(...) winsor_window_select_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_window_select_f64(...) winsor_window_select_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_tally_select_i8(...) winsor_tally_select_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_u8(...) winsor_tally_select_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_i16(...) winsor_tally_select_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_u16(...) winsor_tally_select_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_i32(...) winsor_tally_select_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_u32(...) winsor_tally_select_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_f32(...) winsor_tally_select_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_tally_select_f64(...) winsor_tally_select_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_uint64_x_, __VA_ARGS__))
#define winsor_median_i8(...) winsor_median_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_u8(...) winsor_median_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_i16(...) winsor_median_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_u16(...) winsor_median_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_i32(...) winsor_median_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_u32(...) winsor_median_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_f32(...) winsor_median_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_f64(...) winsor_median_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_i8(...) winsor_view_median_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_u8(...) winsor_view_median_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_i16(...) winsor_view_median_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_u16(...) winsor_view_median_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_i32(...) winsor_view_median_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_u32(...) winsor_view_median_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_f32(...) winsor_view_median_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_f64(...) winsor_view_median_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_strided_median_i8(...) winsor_strided_median_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int8_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_u8(...) winsor_strided_median_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint8_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_i16(...) winsor_strided_median_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int16_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_u16(...) winsor_strided_median_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint16_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_i32(...) winsor_strided_median_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int32_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_u32(...) winsor_strided_median_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint32_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_f32(...) winsor_strided_median_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_float_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_f64(...) winsor_strided_median_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_double_size_size_size_x_, __VA_ARGS__))
#define winsor_quantile_i8(...) winsor_quantile_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_u8(...) winsor_quantile_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_i16(...) winsor_quantile_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_u16(...) winsor_quantile_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_i32(...) winsor_quantile_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_u32(...) winsor_quantile_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_f32(...) winsor_quantile_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_quantile_f64(...) winsor_quantile_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_i8(...) winsor_view_quantile_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_u8(...) winsor_view_quantile_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_i16(...) winsor_view_quantile_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_u16(...) winsor_view_quantile_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_i32(...) winsor_view_quantile_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_u32(...) winsor_view_quantile_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_f32(...) winsor_view_quantile_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_quantile_f64(...) winsor_view_quantile_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_i8(...) winsor_strided_quantile_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_u8(...) winsor_strided_quantile_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_i16(...) winsor_strided_quantile_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_u16(...) winsor_strided_quantile_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_i32(...) winsor_strided_quantile_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_u32(...) winsor_strided_quantile_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_f32(...) winsor_strided_quantile_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_float_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_quantile_f64(...) winsor_strided_quantile_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_double_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_i8(...) winsor_window_quantile_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_u8(...) winsor_window_quantile_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_i16(...) winsor_window_quantile_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_u16(...) winsor_window_quantile_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_i32(...) winsor_window_quantile_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_u32(...) winsor_window_quantile_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_f32(...) winsor_window_quantile_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_quantile_f64(...) winsor_window_quantile_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_i8(...) winsor_tally_quantile_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_u8(...) winsor_tally_quantile_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_i16(...) winsor_tally_quantile_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_u16(...) winsor_tally_quantile_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_i32(...) winsor_tally_quantile_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_u32(...) winsor_tally_quantile_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_f32(...) winsor_tally_quantile_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_quantile_f64(...) winsor_tally_quantile_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_i8(...) winsor_trimmed_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_u8(...) winsor_trimmed_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_i16(...) winsor_trimmed_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_u16(...) winsor_trimmed_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_i32(...) winsor_trimmed_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_u32(...) winsor_trimmed_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_f32(...) winsor_trimmed_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_f64(...) winsor_trimmed_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_i8(...) winsor_view_trimmed_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_u8(...) winsor_view_trimmed_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_i16(...) winsor_view_trimmed_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_u16(...) winsor_view_trimmed_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_i32(...) winsor_view_trimmed_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_u32(...) winsor_view_trimmed_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_f32(...) winsor_view_trimmed_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_f64(...) winsor_view_trimmed_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_i8(...) winsor_strided_trimmed_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_u8(...) winsor_strided_trimmed_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_i16(...) winsor_strided_trimmed_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_u16(...) winsor_strided_trimmed_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_i32(...) winsor_strided_trimmed_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_u32(...) winsor_strided_trimmed_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_f32(...) winsor_strided_trimmed_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_float_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_f64(...) winsor_strided_trimmed_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_double_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_i8(...) winsor_window_trimmed_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_u8(...) winsor_window_trimmed_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_i16(...) winsor_window_trimmed_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_u16(...) winsor_window_trimmed_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_i32(...) winsor_window_trimmed_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_u32(...) winsor_window_trimmed_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_f32(...) winsor_window_trimmed_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_f64(...) winsor_window_trimmed_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_i8(...) winsor_tally_trimmed_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_u8(...) winsor_tally_trimmed_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_i16(...) winsor_tally_trimmed_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_u16(...) winsor_tally_trimmed_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_i32(...) winsor_tally_trimmed_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_u32(...) winsor_tally_trimmed_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_f32(...) winsor_tally_trimmed_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_f64(...) winsor_tally_trimmed_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_i8(...) winsor_trimmed_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_u8(...) winsor_trimmed_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_i16(...) winsor_trimmed_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_u16(...) winsor_trimmed_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_i32(...) winsor_trimmed_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_u32(...) winsor_trimmed_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_f32(...) winsor_trimmed_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_f64(...) winsor_trimmed_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_i8(...) winsor_view_trimmed_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_u8(...) winsor_view_trimmed_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_i16(...) winsor_view_trimmed_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_u16(...) winsor_view_trimmed_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_i32(...) winsor_view_trimmed_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_u32(...) winsor_view_trimmed_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_f32(...) winsor_view_trimmed_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_f64(...) winsor_view_trimmed_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_i8(...) winsor_strided_trimmed_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_u8(...) winsor_strided_trimmed_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_i16(...) winsor_strided_trimmed_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_u16(...) winsor_strided_trimmed_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_i32(...) winsor_strided_trimmed_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_u32(...) winsor_strided_trimmed_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_f32(...) winsor_strided_trimmed_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_float_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_f64(...) winsor_strided_trimmed_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_double_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_i8(...) winsor_window_trimmed_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_u8(...) winsor_window_trimmed_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_i16(...) winsor_window_trimmed_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_u16(...) winsor_window_trimmed_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_i32(...) winsor_window_trimmed_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_u32(...) winsor_window_trimmed_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_f32(...) winsor_window_trimmed_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_f64(...) winsor_window_trimmed_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_i8(...) winsor_tally_trimmed_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_u8(...) winsor_tally_trimmed_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_i16(...) winsor_tally_trimmed_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_u16(...) winsor_tally_trimmed_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_i32(...) winsor_tally_trimmed_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_u32(...) winsor_tally_trimmed_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_f32(...) winsor_tally_trimmed_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_f64(...) winsor_tally_trimmed_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_i8(...) winsor_winsorized_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_u8(...) winsor_winsorized_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_i16(...) winsor_winsorized_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_u16(...) winsor_winsorized_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_i32(...) winsor_winsorized_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_u32(...) winsor_winsorized_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_f32(...) winsor_winsorized_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_f64(...) winsor_winsorized_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_i8(...) winsor_view_winsorized_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_u8(...) winsor_view_winsorized_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_i16(...) winsor_view_winsorized_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_u16(...) winsor_view_winsorized_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_i32(...) winsor_view_winsorized_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_u32(...) winsor_view_winsorized_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_f32(...) winsor_view_winsorized_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_f64(...) winsor_view_winsorized_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_i8(...) winsor_strided_winsorized_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_u8(...) winsor_strided_winsorized_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_i16(...) winsor_strided_winsorized_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_u16(...) winsor_strided_winsorized_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_i32(...) winsor_strided_winsorized_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_u32(...) winsor_strided_winsorized_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_f32(...) winsor_strided_winsorized_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_float_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_f64(...) winsor_strided_winsorized_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_double_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_i8(...) winsor_window_winsorized_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_u8(...) winsor_window_winsorized_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_i16(...) winsor_window_winsorized_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_u16(...) winsor_window_winsorized_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_i32(...) winsor_window_winsorized_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_u32(...) winsor_window_winsorized_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_f32(...) winsor_window_winsorized_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_f64(...) winsor_window_winsorized_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_i8(...) winsor_tally_winsorized_mean_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_u8(...) winsor_tally_winsorized_mean_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_i16(...) winsor_tally_winsorized_mean_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_u16(...) winsor_tally_winsorized_mean_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_i32(...) winsor_tally_winsorized_mean_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_u32(...) winsor_tally_winsorized_mean_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_f32(...) winsor_tally_winsorized_mean_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_f64(...) winsor_tally_winsorized_mean_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_i8(...) winsor_winsorized_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_u8(...) winsor_winsorized_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_i16(...) winsor_winsorized_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_u16(...) winsor_winsorized_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_i32(...) winsor_winsorized_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_u32(...) winsor_winsorized_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_f32(...) winsor_winsorized_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_f64(...) winsor_winsorized_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_i8(...) winsor_view_winsorized_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_u8(...) winsor_view_winsorized_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_i16(...) winsor_view_winsorized_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_u16(...) winsor_view_winsorized_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_i32(...) winsor_view_winsorized_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_u32(...) winsor_view_winsorized_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_f32(...) winsor_view_winsorized_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_f64(...) winsor_view_winsorized_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_i8(...) winsor_strided_winsorized_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_u8(...) winsor_strided_winsorized_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_i16(...) winsor_strided_winsorized_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_u16(...) winsor_strided_winsorized_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_i32(...) winsor_strided_winsorized_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_u32(...) winsor_strided_winsorized_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_f32(...) winsor_strided_winsorized_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_float_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_f64(...) winsor_strided_winsorized_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_double_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_i8(...) winsor_window_winsorized_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_u8(...) winsor_window_winsorized_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_i16(...) winsor_window_winsorized_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_u16(...) winsor_window_winsorized_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_i32(...) winsor_window_winsorized_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_u32(...) winsor_window_winsorized_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_f32(...) winsor_window_winsorized_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_f64(...) winsor_window_winsorized_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_i8(...) winsor_tally_winsorized_mean_share_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_u8(...) winsor_tally_winsorized_mean_share_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_i16(...) winsor_tally_winsorized_mean_share_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_u16(...) winsor_tally_winsorized_mean_share_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_i32(...) winsor_tally_winsorized_mean_share_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_u32(...) winsor_tally_winsorized_mean_share_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_f32(...) winsor_tally_winsorized_mean_share_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_f64(...) winsor_tally_winsorized_mean_share_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_scaled_i8(...) winsor_trimmed_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_scaled_u8(...) winsor_trimmed_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_scaled_i16(...) winsor_trimmed_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_scaled_u16(...) winsor_trimmed_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_scaled_i32(...) winsor_trimmed_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_scaled_u32(...) winsor_trimmed_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_scaled_i8(...) winsor_view_trimmed_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_scaled_u8(...) winsor_view_trimmed_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_scaled_i16(...) winsor_view_trimmed_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_scaled_u16(...) winsor_view_trimmed_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_scaled_i32(...) winsor_view_trimmed_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_scaled_u32(...) winsor_view_trimmed_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_scaled_i8(...) winsor_strided_trimmed_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_int8_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_scaled_u8(...) winsor_strided_trimmed_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_uint8_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_scaled_i16(...) winsor_strided_trimmed_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_int16_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_scaled_u16(...) winsor_strided_trimmed_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_uint16_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_scaled_i32(...) winsor_strided_trimmed_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_int32_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_scaled_u32(...) winsor_strided_trimmed_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_uint32_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_scaled_i8(...) winsor_window_trimmed_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_scaled_u8(...) winsor_window_trimmed_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_scaled_i16(...) winsor_window_trimmed_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_scaled_u16(...) winsor_window_trimmed_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_scaled_i32(...) winsor_window_trimmed_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_scaled_u32(...) winsor_window_trimmed_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_scaled_i8(...) winsor_tally_trimmed_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_scaled_u8(...) winsor_tally_trimmed_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_scaled_i16(...) winsor_tally_trimmed_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_scaled_u16(...) winsor_tally_trimmed_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_scaled_i32(...) winsor_tally_trimmed_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_scaled_u32(...) winsor_tally_trimmed_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_scaled_i8(...) winsor_trimmed_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_scaled_u8(...) winsor_trimmed_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_scaled_i16(...) winsor_trimmed_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_scaled_u16(...) winsor_trimmed_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_scaled_i32(...) winsor_trimmed_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_scaled_u32(...) winsor_trimmed_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_scaled_i8(...) winsor_view_trimmed_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_scaled_u8(...) winsor_view_trimmed_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_scaled_i16(...) winsor_view_trimmed_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_scaled_u16(...) winsor_view_trimmed_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_scaled_i32(...) winsor_view_trimmed_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_scaled_u32(...) winsor_view_trimmed_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_scaled_i8(...) winsor_strided_trimmed_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_int8_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_scaled_u8(...) winsor_strided_trimmed_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_scaled_i16(...) winsor_strided_trimmed_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_int16_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_scaled_u16(...) winsor_strided_trimmed_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_scaled_i32(...) winsor_strided_trimmed_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_int32_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_scaled_u32(...) winsor_strided_trimmed_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_scaled_i8(...) winsor_window_trimmed_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_scaled_u8(...) winsor_window_trimmed_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_scaled_i16(...) winsor_window_trimmed_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_scaled_u16(...) winsor_window_trimmed_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_scaled_i32(...) winsor_window_trimmed_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_scaled_u32(...) winsor_window_trimmed_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_scaled_i8(...) winsor_tally_trimmed_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_scaled_u8(...) winsor_tally_trimmed_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_scaled_i16(...) winsor_tally_trimmed_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_scaled_u16(...) winsor_tally_trimmed_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_scaled_i32(...) winsor_tally_trimmed_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_scaled_u32(...) winsor_tally_trimmed_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_scaled_i8(...) winsor_winsorized_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_scaled_u8(...) winsor_winsorized_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_scaled_i16(...) winsor_winsorized_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_scaled_u16(...) winsor_winsorized_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_scaled_i32(...) winsor_winsorized_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_scaled_u32(...) winsor_winsorized_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_scaled_i8(...) winsor_view_winsorized_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_scaled_u8(...) winsor_view_winsorized_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_scaled_i16(...) winsor_view_winsorized_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_scaled_u16(...) winsor_view_winsorized_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_scaled_i32(...) winsor_view_winsorized_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_scaled_u32(...) winsor_view_winsorized_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_scaled_i8(...) winsor_strided_winsorized_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_int8_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_scaled_u8(...) winsor_strided_winsorized_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_uint8_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_scaled_i16(...) winsor_strided_winsorized_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_int16_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_scaled_u16(...) winsor_strided_winsorized_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_uint16_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_scaled_i32(...) winsor_strided_winsorized_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_int32_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_scaled_u32(...) winsor_strided_winsorized_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_9_, WINSOR_uint32_size_size_size_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_scaled_i8(...) winsor_window_winsorized_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_scaled_u8(...) winsor_window_winsorized_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_scaled_i16(...) winsor_window_winsorized_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_scaled_u16(...) winsor_window_winsorized_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_scaled_i32(...) winsor_window_winsorized_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_scaled_u32(...) winsor_window_winsorized_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_scaled_i8(...) winsor_tally_winsorized_mean_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_scaled_u8(...) winsor_tally_winsorized_mean_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_scaled_i16(...) winsor_tally_winsorized_mean_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_scaled_u16(...) winsor_tally_winsorized_mean_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_scaled_i32(...) winsor_tally_winsorized_mean_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_scaled_u32(...) winsor_tally_winsorized_mean_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_size_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_scaled_i8(...) winsor_winsorized_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_scaled_u8(...) winsor_winsorized_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_scaled_i16(...) winsor_winsorized_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_scaled_u16(...) winsor_winsorized_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_scaled_i32(...) winsor_winsorized_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_scaled_u32(...) winsor_winsorized_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_scaled_i8(...) winsor_view_winsorized_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_scaled_u8(...) winsor_view_winsorized_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_scaled_i16(...) winsor_view_winsorized_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_scaled_u16(...) winsor_view_winsorized_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_scaled_i32(...) winsor_view_winsorized_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_scaled_u32(...) winsor_view_winsorized_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_x_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_scaled_i8(...) winsor_strided_winsorized_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_int8_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_scaled_u8(...) winsor_strided_winsorized_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_scaled_i16(...) winsor_strided_winsorized_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_int16_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_scaled_u16(...) winsor_strided_winsorized_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_scaled_i32(...) winsor_strided_winsorized_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_int32_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_scaled_u32(...) winsor_strided_winsorized_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_10_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_scaled_i8(...) winsor_window_winsorized_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_scaled_u8(...) winsor_window_winsorized_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_scaled_i16(...) winsor_window_winsorized_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_scaled_u16(...) winsor_window_winsorized_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_scaled_i32(...) winsor_window_winsorized_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_scaled_u32(...) winsor_window_winsorized_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_scaled_i8(...) winsor_tally_winsorized_mean_share_scaled_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_scaled_u8(...) winsor_tally_winsorized_mean_share_scaled_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_scaled_i16(...) winsor_tally_winsorized_mean_share_scaled_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_scaled_u16(...) winsor_tally_winsorized_mean_share_scaled_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_scaled_i32(...) winsor_tally_winsorized_mean_share_scaled_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_scaled_u32(...) winsor_tally_winsorized_mean_share_scaled_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_x_uint32_uint32_uint32_int32_int32_x_, __VA_ARGS__))
#define winsor_median_exact_i8(...) winsor_median_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_exact_u8(...) winsor_median_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_exact_i16(...) winsor_median_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_exact_u16(...) winsor_median_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_exact_i32(...) winsor_median_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_median_exact_u32(...) winsor_median_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_exact_i8(...) winsor_view_median_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_exact_u8(...) winsor_view_median_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_exact_i16(...) winsor_view_median_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_exact_u16(...) winsor_view_median_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_exact_i32(...) winsor_view_median_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_median_exact_u32(...) winsor_view_median_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_strided_median_exact_i8(...) winsor_strided_median_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int8_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_exact_u8(...) winsor_strided_median_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint8_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_exact_i16(...) winsor_strided_median_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int16_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_exact_u16(...) winsor_strided_median_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint16_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_exact_i32(...) winsor_strided_median_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int32_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_median_exact_u32(...) winsor_strided_median_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint32_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_exact_i8(...) winsor_trimmed_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_exact_u8(...) winsor_trimmed_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_exact_i16(...) winsor_trimmed_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_exact_u16(...) winsor_trimmed_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_exact_i32(...) winsor_trimmed_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_exact_u32(...) winsor_trimmed_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_exact_i8(...) winsor_view_trimmed_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_exact_u8(...) winsor_view_trimmed_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_exact_i16(...) winsor_view_trimmed_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_exact_u16(...) winsor_view_trimmed_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_exact_i32(...) winsor_view_trimmed_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_exact_u32(...) winsor_view_trimmed_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_exact_i8(...) winsor_strided_trimmed_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_exact_u8(...) winsor_strided_trimmed_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_exact_i16(...) winsor_strided_trimmed_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_exact_u16(...) winsor_strided_trimmed_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_exact_i32(...) winsor_strided_trimmed_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_exact_u32(...) winsor_strided_trimmed_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_exact_i8(...) winsor_window_trimmed_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_exact_u8(...) winsor_window_trimmed_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_exact_i16(...) winsor_window_trimmed_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_exact_u16(...) winsor_window_trimmed_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_exact_i32(...) winsor_window_trimmed_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_exact_u32(...) winsor_window_trimmed_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_exact_i8(...) winsor_tally_trimmed_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_exact_u8(...) winsor_tally_trimmed_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_exact_i16(...) winsor_tally_trimmed_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_exact_u16(...) winsor_tally_trimmed_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_exact_i32(...) winsor_tally_trimmed_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_exact_u32(...) winsor_tally_trimmed_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_exact_i8(...) winsor_trimmed_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_exact_u8(...) winsor_trimmed_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_exact_i16(...) winsor_trimmed_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_exact_u16(...) winsor_trimmed_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_exact_i32(...) winsor_trimmed_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_trimmed_mean_share_exact_u32(...) winsor_trimmed_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_exact_i8(...) winsor_view_trimmed_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_exact_u8(...) winsor_view_trimmed_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_exact_i16(...) winsor_view_trimmed_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_exact_u16(...) winsor_view_trimmed_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_exact_i32(...) winsor_view_trimmed_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_trimmed_mean_share_exact_u32(...) winsor_view_trimmed_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_exact_i8(...) winsor_strided_trimmed_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_exact_u8(...) winsor_strided_trimmed_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_exact_i16(...) winsor_strided_trimmed_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_exact_u16(...) winsor_strided_trimmed_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_exact_i32(...) winsor_strided_trimmed_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_trimmed_mean_share_exact_u32(...) winsor_strided_trimmed_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_exact_i8(...) winsor_window_trimmed_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_exact_u8(...) winsor_window_trimmed_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_exact_i16(...) winsor_window_trimmed_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_exact_u16(...) winsor_window_trimmed_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_exact_i32(...) winsor_window_trimmed_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_trimmed_mean_share_exact_u32(...) winsor_window_trimmed_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_exact_i8(...) winsor_tally_trimmed_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_exact_u8(...) winsor_tally_trimmed_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_exact_i16(...) winsor_tally_trimmed_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_exact_u16(...) winsor_tally_trimmed_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_exact_i32(...) winsor_tally_trimmed_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_trimmed_mean_share_exact_u32(...) winsor_tally_trimmed_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_exact_i8(...) winsor_winsorized_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_exact_u8(...) winsor_winsorized_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_exact_i16(...) winsor_winsorized_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_exact_u16(...) winsor_winsorized_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_exact_i32(...) winsor_winsorized_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_exact_u32(...) winsor_winsorized_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_exact_i8(...) winsor_view_winsorized_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_exact_u8(...) winsor_view_winsorized_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_exact_i16(...) winsor_view_winsorized_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_exact_u16(...) winsor_view_winsorized_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_exact_i32(...) winsor_view_winsorized_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_exact_u32(...) winsor_view_winsorized_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_exact_i8(...) winsor_strided_winsorized_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_exact_u8(...) winsor_strided_winsorized_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint8_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_exact_i16(...) winsor_strided_winsorized_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_exact_u16(...) winsor_strided_winsorized_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint16_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_exact_i32(...) winsor_strided_winsorized_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_int32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_exact_u32(...) winsor_strided_winsorized_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_7_, WINSOR_uint32_size_size_size_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_exact_i8(...) winsor_window_winsorized_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_exact_u8(...) winsor_window_winsorized_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_exact_i16(...) winsor_window_winsorized_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_exact_u16(...) winsor_window_winsorized_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_exact_i32(...) winsor_window_winsorized_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_exact_u32(...) winsor_window_winsorized_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_exact_i8(...) winsor_tally_winsorized_mean_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_exact_u8(...) winsor_tally_winsorized_mean_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_exact_i16(...) winsor_tally_winsorized_mean_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_exact_u16(...) winsor_tally_winsorized_mean_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_exact_i32(...) winsor_tally_winsorized_mean_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_exact_u32(...) winsor_tally_winsorized_mean_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_4_, WINSOR_x_size_size_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_exact_i8(...) winsor_winsorized_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_exact_u8(...) winsor_winsorized_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_exact_i16(...) winsor_winsorized_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_exact_u16(...) winsor_winsorized_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_exact_i32(...) winsor_winsorized_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_winsorized_mean_share_exact_u32(...) winsor_winsorized_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_exact_i8(...) winsor_view_winsorized_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_exact_u8(...) winsor_view_winsorized_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_exact_i16(...) winsor_view_winsorized_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_exact_u16(...) winsor_view_winsorized_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_exact_i32(...) winsor_view_winsorized_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_view_winsorized_mean_share_exact_u32(...) winsor_view_winsorized_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_6_, WINSOR_x_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_exact_i8(...) winsor_strided_winsorized_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_exact_u8(...) winsor_strided_winsorized_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint8_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_exact_i16(...) winsor_strided_winsorized_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_exact_u16(...) winsor_strided_winsorized_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint16_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_exact_i32(...) winsor_strided_winsorized_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_int32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_strided_winsorized_mean_share_exact_u32(...) winsor_strided_winsorized_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_8_, WINSOR_uint32_size_size_size_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_exact_i8(...) winsor_window_winsorized_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_exact_u8(...) winsor_window_winsorized_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_exact_i16(...) winsor_window_winsorized_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_exact_u16(...) winsor_window_winsorized_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_exact_i32(...) winsor_window_winsorized_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_window_winsorized_mean_share_exact_u32(...) winsor_window_winsorized_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_exact_i8(...) winsor_tally_winsorized_mean_share_exact_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_exact_u8(...) winsor_tally_winsorized_mean_share_exact_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_exact_i16(...) winsor_tally_winsorized_mean_share_exact_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_exact_u16(...) winsor_tally_winsorized_mean_share_exact_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_exact_i32(...) winsor_tally_winsorized_mean_share_exact_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_tally_winsorized_mean_share_exact_u32(...) winsor_tally_winsorized_mean_share_exact_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_x_uint32_uint32_uint32_x_, __VA_ARGS__))
#define winsor_mad_i8(...) winsor_mad_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_u8(...) winsor_mad_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_i16(...) winsor_mad_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_u16(...) winsor_mad_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_i32(...) winsor_mad_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_u32(...) winsor_mad_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_f32(...) winsor_mad_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_mad_f64(...) winsor_mad_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_i8(...) winsor_view_mad_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_u8(...) winsor_view_mad_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_i16(...) winsor_view_mad_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_u16(...) winsor_view_mad_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_i32(...) winsor_view_mad_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_u32(...) winsor_view_mad_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_f32(...) winsor_view_mad_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_view_mad_f64(...) winsor_view_mad_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_3_, WINSOR_x_size_x_, __VA_ARGS__))
#define winsor_strided_mad_i8(...) winsor_strided_mad_i8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int8_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_u8(...) winsor_strided_mad_u8(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint8_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_i16(...) winsor_strided_mad_i16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int16_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_u16(...) winsor_strided_mad_u16(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint16_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_i32(...) winsor_strided_mad_i32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_int32_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_u32(...) winsor_strided_mad_u32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_uint32_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_f32(...) winsor_strided_mad_f32(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_float_size_size_size_x_, __VA_ARGS__))
#define winsor_strided_mad_f64(...) winsor_strided_mad_f64(WINSOR_ARGUMENTS_(WINSOR_AFTER_5_, WINSOR_double_size_size_size_x_, __VA_ARGS__))

#endif

#endif
