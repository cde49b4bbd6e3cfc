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
 * Versions  Use this header with the library that it came with.
 */
#ifndef WINSOR_H
#define WINSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __AVR_3_BYTE_PC__
#error "winsor does not support AVRs with over 128 KiB of flash, such as the Mega's: Rust miscompiles for them"
#endif

#ifdef __cplusplus
#define WINSOR_SIZE_(number) static_cast<size_t>(number)
extern "C" {
#else
#define WINSOR_SIZE_(number) ((size_t)(number))
#endif

/* Lets GCC warn of a count that is greater than its array, such as a sizeof. */
#if defined __GNUC__ && __GNUC__ >= 10 && !defined __clang__
#define WINSOR_ARRAY_(use, pointer, count) __attribute__((access(use, pointer, count)))
#else
#define WINSOR_ARRAY_(use, pointer, count)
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
#define WINSOR_ERROR_INVALID_RATIO       10 /* A scale or a threshold has a zero denominator. */
#define WINSOR_ERROR_INVALID_LAYOUT      11 /* A buffer or a size does not fit the other arguments. */
#define WINSOR_ERROR_VALUE_OUT_OF_RANGE  12 /* The tally has no counter for the value, or in C++ the type of a window cannot hold it. */
#define WINSOR_ERROR_TALLY_FULL          13 /* A counter cannot go so high, or the buffer has no room for another value. */
#define WINSOR_ERROR_TOTAL_TOO_LARGE     14 /* The tally would hold more than INT64_MAX samples. */
#define WINSOR_ERROR_NULL                15 /* A pointer is null. */
#define WINSOR_ERROR_MISALIGNED          16 /* A pointer is not aligned for its type, as in a packed struct. */
#define WINSOR_ERROR_NOT_INITIALIZED     17 /* The window or tally is still all zero, or lies elsewhere than where it was initialized. */
#define WINSOR_ERROR_INVALID_METHOD      18 /* The method is not a WINSOR_METHOD_* constant. */
#define WINSOR_ERROR_OTHER               19 /* A fault that has no status of its own. No function gives it at present. */

/* The name of a status's constant, or "unknown". On an AVR the names take half a kilobyte of RAM. */
const char *winsor_status_name(int status);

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

typedef struct winsor_window_i16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_i16;
typedef struct winsor_window_u16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_u16;
typedef struct winsor_window_i32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_i32;
typedef struct winsor_window_f32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_f32;
typedef struct winsor_window_f64 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_window_f64;

/* Starts an empty window of `size` slots, from 1 to 65,535. `buffer` has `length` elements, at
 * least WINSOR_WINDOW_LENGTH(size). */
int winsor_window_init_i16(winsor_window_i16 *window, int16_t *buffer, size_t length, size_t size) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_window_init_u16(winsor_window_u16 *window, uint16_t *buffer, size_t length, size_t size) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_window_init_i32(winsor_window_i32 *window, int32_t *buffer, size_t length, size_t size) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_window_init_f32(winsor_window_f32 *window, float *buffer, size_t length, size_t size) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_window_init_f64(winsor_window_f64 *window, double *buffer, size_t length, size_t size) WINSOR_ARRAY_(write_only, 2, 3);

/* Adds a reading, and drops the oldest if the window is full. NaN counts as missing. At worst
 * it moves every sample by one place. */
int winsor_window_push_i16(winsor_window_i16 *window, int16_t sample);
int winsor_window_push_u16(winsor_window_u16 *window, uint16_t sample);
int winsor_window_push_i32(winsor_window_i32 *window, int32_t sample);
int winsor_window_push_f32(winsor_window_f32 *window, float sample);
int winsor_window_push_f64(winsor_window_f64 *window, double sample);

/* Gives a slot to a reading that never came, so that a dead sensor ends in
 * WINSOR_ERROR_EMPTY and not in its last good value. */
int winsor_window_push_missing_i16(winsor_window_i16 *window);
int winsor_window_push_missing_u16(winsor_window_u16 *window);
int winsor_window_push_missing_i32(winsor_window_i32 *window);
int winsor_window_push_missing_f32(winsor_window_f32 *window);
int winsor_window_push_missing_f64(winsor_window_f64 *window);

/* Hampel's filter. It pushes `sample` and gives it back, but gives the window's median for a
 * spike: a sample over k * max(1.4826 * MAD, `min_scale`) from the median, where k is
 * `numerator` / `denominator`. A k of 3 is usual. Quiet readings have a MAD of zero, so set
 * `min_scale` to their noise. Once the window is full, it judges a sample whenever it holds
 * three, that one included, however many readings are missing. Otherwise the sample passes, as
 * NaN does and any sample beside an infinite median. A sample other than NaN was replaced if the
 * result differs from it. */
int winsor_window_despike_i16(winsor_window_i16 *window, int16_t sample, uint32_t numerator, uint32_t denominator, int16_t min_scale, int16_t *result);
int winsor_window_despike_u16(winsor_window_u16 *window, uint16_t sample, uint32_t numerator, uint32_t denominator, uint16_t min_scale, uint16_t *result);
int winsor_window_despike_i32(winsor_window_i32 *window, int32_t sample, uint32_t numerator, uint32_t denominator, int32_t min_scale, int32_t *result);
int winsor_window_despike_f32(winsor_window_f32 *window, float sample, uint32_t numerator, uint32_t denominator, float min_scale, float *result);
int winsor_window_despike_f64(winsor_window_f64 *window, double sample, uint32_t numerator, uint32_t denominator, double min_scale, double *result);

/* winsor_window_despike, which also sets *judged. If that is false, the result is the raw
 * sample, and may be a spike. */
int winsor_window_despike_judged_i16(winsor_window_i16 *window, int16_t sample, uint32_t numerator, uint32_t denominator, int16_t min_scale, bool *judged, int16_t *result);
int winsor_window_despike_judged_u16(winsor_window_u16 *window, uint16_t sample, uint32_t numerator, uint32_t denominator, uint16_t min_scale, bool *judged, uint16_t *result);
int winsor_window_despike_judged_i32(winsor_window_i32 *window, int32_t sample, uint32_t numerator, uint32_t denominator, int32_t min_scale, bool *judged, int32_t *result);
int winsor_window_despike_judged_f32(winsor_window_f32 *window, float sample, uint32_t numerator, uint32_t denominator, float min_scale, bool *judged, float *result);
int winsor_window_despike_judged_f64(winsor_window_f64 *window, double sample, uint32_t numerator, uint32_t denominator, double min_scale, bool *judged, double *result);

/* How many samples the window holds, without the missing readings. */
int winsor_window_count_i16(const winsor_window_i16 *window, size_t *result);
int winsor_window_count_u16(const winsor_window_u16 *window, size_t *result);
int winsor_window_count_i32(const winsor_window_i32 *window, size_t *result);
int winsor_window_count_f32(const winsor_window_f32 *window, size_t *result);
int winsor_window_count_f64(const winsor_window_f64 *window, size_t *result);

/* Whether `size` readings have come, missing ones included. */
int winsor_window_is_full_i16(const winsor_window_i16 *window, bool *result);
int winsor_window_is_full_u16(const winsor_window_u16 *window, bool *result);
int winsor_window_is_full_i32(const winsor_window_i32 *window, bool *result);
int winsor_window_is_full_f32(const winsor_window_f32 *window, bool *result);
int winsor_window_is_full_f64(const winsor_window_f64 *window, bool *result);

/* Forgets every reading. */
int winsor_window_clear_i16(winsor_window_i16 *window);
int winsor_window_clear_u16(winsor_window_u16 *window);
int winsor_window_clear_i32(winsor_window_i32 *window);
int winsor_window_clear_f32(winsor_window_f32 *window);
int winsor_window_clear_f64(winsor_window_f64 *window);

/* ---- Tallies ----
 *
 * A tally keeps how often each value came, and gives the results that the readings themselves would.
 * Its buffer is lent as a window's is. A statistic takes a few walks along the whole buffer. */

/* How many elements the buffer of a tally of floats needs for so many distinct values. */
#define WINSOR_TALLY_LENGTH(values) (2 * WINSOR_SIZE_(values))

typedef struct winsor_tally_i16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_i16;
typedef struct winsor_tally_u16 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_u16;
typedef struct winsor_tally_i32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_i32;
typedef struct winsor_tally_f32 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_f32;
typedef struct winsor_tally_f64 { uint64_t private_words[2]; void *private_pointers[5]; } winsor_tally_f64;

/* Starts an empty tally of the `length` integers from `lowest` on. It sets the counters to
 * zero. You may read them: counters[i] is how often `lowest` + i came. Never write to them;
 * winsor_tally_clear starts anew. */
int winsor_tally_init_i16(winsor_tally_i16 *tally, uint32_t *counters, size_t length, int16_t lowest) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_tally_init_u16(winsor_tally_u16 *tally, uint32_t *counters, size_t length, uint16_t lowest) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_tally_init_i32(winsor_tally_i32 *tally, uint32_t *counters, size_t length, int32_t lowest) WINSOR_ARRAY_(write_only, 2, 3);

/* Goes on from the counters of an earlier tally with the same `lowest`, such as those in RAM that
 * a reset has spared. It cannot tell them from rubbish, so mark them as yours. A counter at
 * UINT32_MAX may have lost samples, and is WINSOR_ERROR_TALLY_FULL. */
int winsor_tally_restore_i16(winsor_tally_i16 *tally, uint32_t *saved, size_t length, int16_t lowest) WINSOR_ARRAY_(read_write, 2, 3);
int winsor_tally_restore_u16(winsor_tally_u16 *tally, uint32_t *saved, size_t length, uint16_t lowest) WINSOR_ARRAY_(read_write, 2, 3);
int winsor_tally_restore_i32(winsor_tally_i32 *tally, uint32_t *saved, size_t length, int32_t lowest) WINSOR_ARRAY_(read_write, 2, 3);

/* Starts an empty tally of floats. `buffer` has `length` elements, and
 * WINSOR_TALLY_LENGTH(values) of them hold so many distinct values. */
int winsor_tally_init_f32(winsor_tally_f32 *tally, uint64_t *buffer, size_t length) WINSOR_ARRAY_(write_only, 2, 3);
int winsor_tally_init_f64(winsor_tally_f64 *tally, uint64_t *buffer, size_t length) WINSOR_ARRAY_(write_only, 2, 3);

/* Counts `value` once. An integer takes one increment. A float takes a binary search, and a
 * new one moves those above it. */
int winsor_tally_add_i16(winsor_tally_i16 *tally, int16_t value);
int winsor_tally_add_u16(winsor_tally_u16 *tally, uint16_t value);
int winsor_tally_add_i32(winsor_tally_i32 *tally, int32_t value);
int winsor_tally_add_f32(winsor_tally_f32 *tally, float value);
int winsor_tally_add_f64(winsor_tally_f64 *tally, double value);

/* Counts `value` once, or the nearer end of the range if it lies outside. So a percentile at an
 * end means that value or beyond. No reading makes it fail, which suits an interrupt handler. If
 * a counter is full, every statistic is WINSOR_ERROR_TALLY_FULL until winsor_tally_clear. */
int winsor_tally_add_clamped_i16(winsor_tally_i16 *tally, int16_t value);
int winsor_tally_add_clamped_u16(winsor_tally_u16 *tally, uint16_t value);
int winsor_tally_add_clamped_i32(winsor_tally_i32 *tally, int32_t value);

/* Counts `value` `count` times, as when another device sends its counters. */
int winsor_tally_add_count_i16(winsor_tally_i16 *tally, int16_t value, uint64_t count);
int winsor_tally_add_count_u16(winsor_tally_u16 *tally, uint16_t value, uint64_t count);
int winsor_tally_add_count_i32(winsor_tally_i32 *tally, int32_t value, uint64_t count);
int winsor_tally_add_count_f32(winsor_tally_f32 *tally, float value, uint64_t count);
int winsor_tally_add_count_f64(winsor_tally_f64 *tally, double value, uint64_t count);

/* Adds all the counts of `other`, whose range may differ. To merge a tally into itself is
 * WINSOR_ERROR_INVALID_LAYOUT. */
int winsor_tally_merge_i16(winsor_tally_i16 *tally, const winsor_tally_i16 *other);
int winsor_tally_merge_u16(winsor_tally_u16 *tally, const winsor_tally_u16 *other);
int winsor_tally_merge_i32(winsor_tally_i32 *tally, const winsor_tally_i32 *other);
int winsor_tally_merge_f32(winsor_tally_f32 *tally, const winsor_tally_f32 *other);
int winsor_tally_merge_f64(winsor_tally_f64 *tally, const winsor_tally_f64 *other);

/* How many samples the tally has counted. */
int winsor_tally_count_i16(const winsor_tally_i16 *tally, uint64_t *result);
int winsor_tally_count_u16(const winsor_tally_u16 *tally, uint64_t *result);
int winsor_tally_count_i32(const winsor_tally_i32 *tally, uint64_t *result);
int winsor_tally_count_f32(const winsor_tally_f32 *tally, uint64_t *result);
int winsor_tally_count_f64(const winsor_tally_f64 *tally, uint64_t *result);

/* Forgets every sample. */
int winsor_tally_clear_i16(winsor_tally_i16 *tally);
int winsor_tally_clear_u16(winsor_tally_u16 *tally);
int winsor_tally_clear_i32(winsor_tally_i32 *tally);
int winsor_tally_clear_f32(winsor_tally_f32 *tally);
int winsor_tally_clear_f64(winsor_tally_f64 *tally);

/* ---- Statistics ----
 *
 * Each has four sources, which give the same result for the same samples:
 *
 *   winsor_median_i16         An array, which the call reorders. This is the fastest for an array.
 *   winsor_view_median_i16    An array, which the call only reads, several times. DMA must have finished with it.
 *   winsor_window_median_i16  The samples that a moving window holds.
 *   winsor_tally_median_i16   The samples that a tally has counted.
 */

/* The sample that sorting would put at the zero-based `rank`. Ties each take a rank. */
int winsor_select_i16(int16_t *samples, size_t count, size_t rank, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_select_u16(uint16_t *samples, size_t count, size_t rank, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_select_i32(int32_t *samples, size_t count, size_t rank, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_select_f32(float *samples, size_t count, size_t rank, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_select_f64(double *samples, size_t count, size_t rank, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_select_i16(const int16_t *samples, size_t count, size_t rank, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_select_u16(const uint16_t *samples, size_t count, size_t rank, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_select_i32(const int32_t *samples, size_t count, size_t rank, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_select_f32(const float *samples, size_t count, size_t rank, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_select_f64(const double *samples, size_t count, size_t rank, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_select_i16(const winsor_window_i16 *window, size_t rank, int16_t *result);
int winsor_window_select_u16(const winsor_window_u16 *window, size_t rank, uint16_t *result);
int winsor_window_select_i32(const winsor_window_i32 *window, size_t rank, int32_t *result);
int winsor_window_select_f32(const winsor_window_f32 *window, size_t rank, float *result);
int winsor_window_select_f64(const winsor_window_f64 *window, size_t rank, double *result);
int winsor_tally_select_i16(const winsor_tally_i16 *tally, uint64_t rank, int16_t *result);
int winsor_tally_select_u16(const winsor_tally_u16 *tally, uint64_t rank, uint16_t *result);
int winsor_tally_select_i32(const winsor_tally_i32 *tally, uint64_t rank, int32_t *result);
int winsor_tally_select_f32(const winsor_tally_f32 *tally, uint64_t rank, float *result);
int winsor_tally_select_f64(const winsor_tally_f64 *tally, uint64_t rank, double *result);

/* The middle sample, or the midpoint of the middle two. */
int winsor_median_i16(int16_t *samples, size_t count, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_median_u16(uint16_t *samples, size_t count, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_median_i32(int32_t *samples, size_t count, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_median_f32(float *samples, size_t count, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_median_f64(double *samples, size_t count, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_median_i16(const int16_t *samples, size_t count, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_median_u16(const uint16_t *samples, size_t count, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_median_i32(const int32_t *samples, size_t count, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_median_f32(const float *samples, size_t count, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_median_f64(const double *samples, size_t count, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_median_i16(const winsor_window_i16 *window, int16_t *result);
int winsor_window_median_u16(const winsor_window_u16 *window, uint16_t *result);
int winsor_window_median_i32(const winsor_window_i32 *window, int32_t *result);
int winsor_window_median_f32(const winsor_window_f32 *window, float *result);
int winsor_window_median_f64(const winsor_window_f64 *window, double *result);
int winsor_tally_median_i16(const winsor_tally_i16 *tally, int16_t *result);
int winsor_tally_median_u16(const winsor_tally_u16 *tally, uint16_t *result);
int winsor_tally_median_i32(const winsor_tally_i32 *tally, int32_t *result);
int winsor_tally_median_f32(const winsor_tally_f32 *tally, float *result);
int winsor_tally_median_f64(const winsor_tally_f64 *tally, double *result);

/* The quantile at the probability `numerator` / `denominator`, as a WINSOR_METHOD_*
 * defines it. For the 95th percentile, give 95 and 100. */
int winsor_quantile_i16(int16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_quantile_u16(uint16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_quantile_i32(int32_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_quantile_f32(float *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_quantile_f64(double *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_quantile_i16(const int16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_quantile_u16(const uint16_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_quantile_i32(const int32_t *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_quantile_f32(const float *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_quantile_f64(const double *samples, size_t count, uint32_t numerator, uint32_t denominator, uint32_t method, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_quantile_i16(const winsor_window_i16 *window, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result);
int winsor_window_quantile_u16(const winsor_window_u16 *window, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result);
int winsor_window_quantile_i32(const winsor_window_i32 *window, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result);
int winsor_window_quantile_f32(const winsor_window_f32 *window, uint32_t numerator, uint32_t denominator, uint32_t method, float *result);
int winsor_window_quantile_f64(const winsor_window_f64 *window, uint32_t numerator, uint32_t denominator, uint32_t method, double *result);
int winsor_tally_quantile_i16(const winsor_tally_i16 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, int16_t *result);
int winsor_tally_quantile_u16(const winsor_tally_u16 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, uint16_t *result);
int winsor_tally_quantile_i32(const winsor_tally_i32 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, int32_t *result);
int winsor_tally_quantile_f32(const winsor_tally_f32 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, float *result);
int winsor_tally_quantile_f64(const winsor_tally_f64 *tally, uint32_t numerator, uint32_t denominator, uint32_t method, double *result);

/* The mean without the `low` lowest and the `high` highest samples. With 0 and 0 it is the
 * plain mean. */
int winsor_trimmed_mean_i16(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_u16(uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_f32(float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_f64(double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_trimmed_mean_i16(const int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_u16(const uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_f32(const float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_f64(const double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_trimmed_mean_i16(const winsor_window_i16 *window, size_t low, size_t high, int16_t *result);
int winsor_window_trimmed_mean_u16(const winsor_window_u16 *window, size_t low, size_t high, uint16_t *result);
int winsor_window_trimmed_mean_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t *result);
int winsor_window_trimmed_mean_f32(const winsor_window_f32 *window, size_t low, size_t high, float *result);
int winsor_window_trimmed_mean_f64(const winsor_window_f64 *window, size_t low, size_t high, double *result);
int winsor_tally_trimmed_mean_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int16_t *result);
int winsor_tally_trimmed_mean_u16(const winsor_tally_u16 *tally, size_t low, size_t high, uint16_t *result);
int winsor_tally_trimmed_mean_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t *result);
int winsor_tally_trimmed_mean_f32(const winsor_tally_f32 *tally, size_t low, size_t high, float *result);
int winsor_tally_trimmed_mean_f64(const winsor_tally_f64 *tally, size_t low, size_t high, double *result);

/* The mean without the lowest `low` / `whole` and the highest `high` / `whole` of the
 * samples, each rounded down to a count. For 10% a side, give 10, 10 and 100. The shares
 * must total less than one, or else both be one half, which gives the median. */
int winsor_trimmed_mean_share_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_share_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_share_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_share_f32(float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_share_f64(double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_trimmed_mean_share_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_share_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_share_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_share_f32(const float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_share_f64(const double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_trimmed_mean_share_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int16_t *result);
int winsor_window_trimmed_mean_share_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result);
int winsor_window_trimmed_mean_share_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t *result);
int winsor_window_trimmed_mean_share_f32(const winsor_window_f32 *window, uint32_t low, uint32_t high, uint32_t whole, float *result);
int winsor_window_trimmed_mean_share_f64(const winsor_window_f64 *window, uint32_t low, uint32_t high, uint32_t whole, double *result);
int winsor_tally_trimmed_mean_share_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int16_t *result);
int winsor_tally_trimmed_mean_share_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result);
int winsor_tally_trimmed_mean_share_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t *result);
int winsor_tally_trimmed_mean_share_f32(const winsor_tally_f32 *tally, uint32_t low, uint32_t high, uint32_t whole, float *result);
int winsor_tally_trimmed_mean_share_f64(const winsor_tally_f64 *tally, uint32_t low, uint32_t high, uint32_t whole, double *result);

/* The mean after the `low` lowest and the `high` highest samples have each been replaced
 * with the nearest of the others. */
int winsor_winsorized_mean_i16(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_u16(uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_f32(float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_f64(double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_winsorized_mean_i16(const int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_u16(const uint16_t *samples, size_t count, size_t low, size_t high, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_f32(const float *samples, size_t count, size_t low, size_t high, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_f64(const double *samples, size_t count, size_t low, size_t high, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_winsorized_mean_i16(const winsor_window_i16 *window, size_t low, size_t high, int16_t *result);
int winsor_window_winsorized_mean_u16(const winsor_window_u16 *window, size_t low, size_t high, uint16_t *result);
int winsor_window_winsorized_mean_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t *result);
int winsor_window_winsorized_mean_f32(const winsor_window_f32 *window, size_t low, size_t high, float *result);
int winsor_window_winsorized_mean_f64(const winsor_window_f64 *window, size_t low, size_t high, double *result);
int winsor_tally_winsorized_mean_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int16_t *result);
int winsor_tally_winsorized_mean_u16(const winsor_tally_u16 *tally, size_t low, size_t high, uint16_t *result);
int winsor_tally_winsorized_mean_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t *result);
int winsor_tally_winsorized_mean_f32(const winsor_tally_f32 *tally, size_t low, size_t high, float *result);
int winsor_tally_winsorized_mean_f64(const winsor_tally_f64 *tally, size_t low, size_t high, double *result);

/* The winsorized mean, with the shares of winsor_trimmed_mean_share. */
int winsor_winsorized_mean_share_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_share_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_share_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_share_f32(float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_share_f64(double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_winsorized_mean_share_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_share_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_share_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_share_f32(const float *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_share_f64(const double *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_winsorized_mean_share_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int16_t *result);
int winsor_window_winsorized_mean_share_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result);
int winsor_window_winsorized_mean_share_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t *result);
int winsor_window_winsorized_mean_share_f32(const winsor_window_f32 *window, uint32_t low, uint32_t high, uint32_t whole, float *result);
int winsor_window_winsorized_mean_share_f64(const winsor_window_f64 *window, uint32_t low, uint32_t high, uint32_t whole, double *result);
int winsor_tally_winsorized_mean_share_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int16_t *result);
int winsor_tally_winsorized_mean_share_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, uint16_t *result);
int winsor_tally_winsorized_mean_share_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t *result);
int winsor_tally_winsorized_mean_share_f32(const winsor_tally_f32 *tally, uint32_t low, uint32_t high, uint32_t whole, float *result);
int winsor_tally_winsorized_mean_share_f64(const winsor_tally_f64 *tally, uint32_t low, uint32_t high, uint32_t whole, double *result);

/* The trimmed mean times `numerator` / `denominator`, rounded only then, so that it keeps
 * the bits that averaging earns. Either may be negative. For microvolts from 12 bits at 3.3 V,
 * give 3300000 and 4096.
 * A result beyond int32_t is WINSOR_ERROR_OVERFLOW. */
int winsor_trimmed_mean_scaled_i16(int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_scaled_u16(uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_scaled_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_trimmed_mean_scaled_i16(const int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_scaled_u16(const uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_scaled_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_trimmed_mean_scaled_i16(const winsor_window_i16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_trimmed_mean_scaled_u16(const winsor_window_u16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_trimmed_mean_scaled_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_trimmed_mean_scaled_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_trimmed_mean_scaled_u16(const winsor_tally_u16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_trimmed_mean_scaled_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);

/* winsor_trimmed_mean_share, scaled in the same way. */
int winsor_trimmed_mean_share_scaled_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_share_scaled_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_trimmed_mean_share_scaled_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_trimmed_mean_share_scaled_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_share_scaled_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_trimmed_mean_share_scaled_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_trimmed_mean_share_scaled_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_trimmed_mean_share_scaled_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_trimmed_mean_share_scaled_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_trimmed_mean_share_scaled_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_trimmed_mean_share_scaled_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_trimmed_mean_share_scaled_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);

/* winsor_winsorized_mean, scaled in the same way. */
int winsor_winsorized_mean_scaled_i16(int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_scaled_u16(uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_scaled_i32(int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_winsorized_mean_scaled_i16(const int16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_scaled_u16(const uint16_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_scaled_i32(const int32_t *samples, size_t count, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_winsorized_mean_scaled_i16(const winsor_window_i16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_winsorized_mean_scaled_u16(const winsor_window_u16 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_winsorized_mean_scaled_i32(const winsor_window_i32 *window, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_winsorized_mean_scaled_i16(const winsor_tally_i16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_winsorized_mean_scaled_u16(const winsor_tally_u16 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_winsorized_mean_scaled_i32(const winsor_tally_i32 *tally, size_t low, size_t high, int32_t numerator, int32_t denominator, int32_t *result);

/* winsor_winsorized_mean_share, scaled in the same way. */
int winsor_winsorized_mean_share_scaled_i16(int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_share_scaled_u16(uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_winsorized_mean_share_scaled_i32(int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_winsorized_mean_share_scaled_i16(const int16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_share_scaled_u16(const uint16_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_winsorized_mean_share_scaled_i32(const int32_t *samples, size_t count, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_winsorized_mean_share_scaled_i16(const winsor_window_i16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_winsorized_mean_share_scaled_u16(const winsor_window_u16 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_window_winsorized_mean_share_scaled_i32(const winsor_window_i32 *window, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_winsorized_mean_share_scaled_i16(const winsor_tally_i16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_winsorized_mean_share_scaled_u16(const winsor_tally_u16 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);
int winsor_tally_winsorized_mean_share_scaled_i32(const winsor_tally_i32 *tally, uint32_t low, uint32_t high, uint32_t whole, int32_t numerator, int32_t denominator, int32_t *result);

/* The median of the distances from the median, without the factor 1.4826. For integers it
 * is unsigned, so that it always fits. */
int winsor_mad_i16(int16_t *samples, size_t count, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_mad_u16(uint16_t *samples, size_t count, uint16_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_mad_i32(int32_t *samples, size_t count, uint32_t *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_mad_f32(float *samples, size_t count, float *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_mad_f64(double *samples, size_t count, double *result) WINSOR_ARRAY_(read_write, 1, 2);
int winsor_view_mad_i16(const int16_t *samples, size_t count, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_mad_u16(const uint16_t *samples, size_t count, uint16_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_mad_i32(const int32_t *samples, size_t count, uint32_t *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_mad_f32(const float *samples, size_t count, float *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_view_mad_f64(const double *samples, size_t count, double *result) WINSOR_ARRAY_(read_only, 1, 2);
int winsor_window_mad_i16(const winsor_window_i16 *window, uint16_t *result);
int winsor_window_mad_u16(const winsor_window_u16 *window, uint16_t *result);
int winsor_window_mad_i32(const winsor_window_i32 *window, uint32_t *result);
int winsor_window_mad_f32(const winsor_window_f32 *window, float *result);
int winsor_window_mad_f64(const winsor_window_f64 *window, double *result);
int winsor_tally_mad_i16(const winsor_tally_i16 *tally, uint16_t *result);
int winsor_tally_mad_u16(const winsor_tally_u16 *tally, uint16_t *result);
int winsor_tally_mad_i32(const winsor_tally_i32 *tally, uint32_t *result);
int winsor_tally_mad_f32(const winsor_tally_f32 *tally, float *result);
int winsor_tally_mad_f64(const winsor_tally_f64 *tally, double *result);

#ifdef __cplusplus
}
#endif

#endif
