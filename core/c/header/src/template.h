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

@version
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

@statuses

/* The name of a status's constant, or "unknown". On an AVR the names take half a kilobyte of RAM. */
const char *winsor_status_name(int status) WINSOR_LINK_(winsor_status_name);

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

/* ---- Calibration ---- */

/* A result before it is rounded: whole + numerator / denominator, where the fraction is below one. The
 * functions named _exact give one, which you may keep or store as a tare. A plain reading is
 * {reading, 0, 1}. */
typedef struct winsor_exact { int64_t whole; uint64_t numerator, denominator; } winsor_exact;
@calibration

/* ---- Weighted means ---- */
@weighted

/* ---- Statistics ----
 *
 * Each has five sources, which give the same result for the same samples:
 *
@sources
 *
 * For `int16_t dma[8][3]`, a strided call takes &dma[0][0], 24, the channel and 3. A length that is not a
 * multiple of `channels` is WINSOR_ERROR_INVALID_LAYOUT.
 */
@statistics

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

@checks

#endif

#endif
