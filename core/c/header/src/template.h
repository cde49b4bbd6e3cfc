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

@statuses

/* The name of a status's constant, or "unknown". On an AVR the names take half a kilobyte of RAM. */
const char *winsor_status_name(int status);

/* ---- Methods of a quantile ----
 *
 * The names are NumPy's, and 1 to 9 are Hyndman and Fan's types. There are n samples, p is the
 * probability, and positions count from 1. One outside 1 to n means the nearest end. */

@methods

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

@window_structs
@window

/* ---- Tallies ----
 *
 * A tally keeps how often each value came, and gives the results that the readings themselves would.
 * Its buffer is lent as a window's is. A statistic takes a few walks along the whole buffer. */

/* How many elements the buffer of a tally of floats needs for so many distinct values. */
#define WINSOR_TALLY_LENGTH(values) (2 * WINSOR_SIZE_(values))

@tally_structs
@tally

/* ---- Statistics ----
 *
 * Each has four sources, which give the same result for the same samples:
 *
@sources
 */
@statistics

#ifdef __cplusplus
}
#endif

#endif
