/* winsor: exact percentiles, trimmed means and winsorized means, for C99 and C++.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Generated from core/c/src/table.rs by `tests/c/run --write`.
 *
 * Types     A name ends in its type of sample. The _f64 functions are not in libraries for bare metal.
 * Statuses  A function returns WINSOR_OK, or an error that leaves *result, a window and a tally as they
 *           were. `result` may point into the samples.
 * Results   Each is exact, then rounded once, so it has the same bits on every CPU. An integer rounds as
 *           round() does, halves away from zero, and a float to the nearest.
 * Floats    NaN in an array or a tally is an error. Infinities are ordinary extreme values.
 * Memory    The caller owns it all. There is no heap and no global state, so any call may run in an
 *           interrupt, provided that nothing else changes its samples, window or tally meanwhile.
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
extern "C" {
#endif

/* ---- Statuses ---- */

@statuses

/* The name of a status's constant, or "unknown". */
const char *winsor_status_name(int status);

/* ---- Methods of a quantile ----
 *
 * The names are NumPy's, and 1 to 9 are Hyndman and Fan's types. There are n samples, p is the
 * probability, and positions count from 1. One outside 1 to n means the nearest end. */

@methods

/* ---- Moving windows ----
 *
 * A window holds the latest readings in a buffer of yours. Do not write to either while the window is
 * in use, and do not move or copy them.
 *
 *   static int16_t buffer[WINSOR_WINDOW_LENGTH(31)];
 *   static winsor_window_i16 window;
 *   winsor_window_init_i16(&window, buffer, WINSOR_WINDOW_LENGTH(31), 31); */

/* How many elements the buffer of a window of `size` slots needs. */
#define WINSOR_WINDOW_LENGTH(size) (2 * (size_t)(size) + ((size_t)(size) + 7) / 8)

@window_structs
@window

/* ---- Tallies ----
 *
 * A tally keeps how often each value came, and gives the results that the readings themselves would.
 * Its buffer is lent as a window's is. A statistic takes a few walks along the whole buffer. */

/* How many elements the buffer of a tally of floats needs for so many distinct values. */
#define WINSOR_TALLY_LENGTH(values) (2 * (size_t)(values))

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
