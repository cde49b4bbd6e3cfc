/* Prints a line for each job on the M0: its functions, n, mean instructions and deepest stack. */
#include <stdio.h>
#include <winsor.h>

#include "rivals.h"

enum { BATCHES = 1000, MOST = 255, CUT = 2, SLOTS = 31, VALUES = 1024, PAINTED_WORDS = 512 };
#define PAINT 0xa5c35a3cu

/* SysTick. Under QEMU's -icount it ticks 1,024 times in 1,000 instructions. */
#define TIMER ((volatile struct { uint32_t control, reload, current; } *)0xe000e010)
#define TIMER_MAX 0xffffffu
#define ENABLED_ON_CPU_CLOCK 5u

static int16_t shorts[MOST], short_result, buffer[WINSOR_WINDOW_LENGTH(SLOTS)];
static uint16_t spread;
static int32_t longs[MOST], long_result;
static float floats[MOST], float_result;
static uint32_t counters[VALUES];
static int32_t weights[MOST];
static winsor_exact exact, tare = {100, 1, 3};
static winsor_window_i16 window;
static winsor_tally_i16 tally;

static int calibrated(size_t n) {
    int status = winsor_trimmed_mean_exact_i32(longs, n, CUT, CUT, &exact);
    return status | winsor_calibrate(&exact, &tare, 500, -2147, 0, &long_result);
}

/* The functions whose flash counts, the lengths to try, and the call. */
#define JOBS(JOB) \
    JOB(trimmed, "winsor_trimmed_mean_i16", (9, 31, 255), winsor_trimmed_mean_i16(shorts, n, CUT, CUT, &short_result)) \
    JOB(insertion, "mean_by_insertion_sort", (9, 31, 255), mean_by_insertion_sort(shorts, n, CUT, CUT, &short_result)) \
    JOB(by_qsort, "mean_by_qsort", (9, 31, 255), mean_by_qsort(shorts, n, CUT, CUT, &short_result)) \
    JOB(scaled, "winsor_trimmed_mean_scaled_i16", (9), \
        winsor_trimmed_mean_scaled_i16(shorts, n, CUT, CUT, 3300000, 4096, &long_result)) \
    JOB(tared, "winsor_trimmed_mean_exact_i32 winsor_calibrate", (9), calibrated(n)) \
    JOB(weighted, "winsor_weighted_mean_i16", (9), winsor_weighted_mean_i16(shorts, weights, n, &short_result)) \
    JOB(share, "winsor_trimmed_mean_share_i16", (31), winsor_trimmed_mean_share_i16(shorts, n, 10, 10, 100, &short_result)) \
    JOB(winsorized, "winsor_winsorized_mean_i16", (31), winsor_winsorized_mean_i16(shorts, n, CUT, CUT, &short_result)) \
    JOB(select, "winsor_select_i16", (31), winsor_select_i16(shorts, n, n / 2, &short_result)) \
    JOB(median, "winsor_median_i16", (9, 31), winsor_median_i16(shorts, n, &short_result)) \
    JOB(quantile, "winsor_quantile_i16", (31), winsor_quantile_i16(shorts, n, 95, 100, WINSOR_METHOD_LINEAR, &short_result)) \
    JOB(mad, "winsor_mad_i16", (31), winsor_mad_i16(shorts, n, &spread)) \
    JOB(view, "winsor_view_median_i16", (31), winsor_view_median_i16(shorts, n, &short_result)) \
    JOB(strided, "winsor_strided_median_i16", (31), winsor_strided_median_i16(shorts, n, 0, 1, &short_result)) \
    JOB(moving, "winsor_window_push_i16 winsor_window_median_i16", (SLOTS), \
        winsor_window_push_i16(&window, shorts[0]) | winsor_window_median_i16(&window, &short_result)) \
    JOB(despike, "winsor_window_despike_i16", (SLOTS), winsor_window_despike_i16(&window, shorts[0], 3, 1, 2, &short_result)) \
    JOB(add, "winsor_tally_add_i16", (1), winsor_tally_add_i16(&tally, shorts[0] >> 2)) \
    JOB(percentile, "winsor_tally_quantile_i16", (BATCHES), \
        winsor_tally_quantile_i16(&tally, 95, 100, WINSOR_METHOD_INVERTED_CDF, &short_result)) \
    JOB(long_trimmed, "winsor_trimmed_mean_i32", (9), winsor_trimmed_mean_i32(longs, n, CUT, CUT, &long_result)) \
    JOB(float_median, "winsor_median_f32", (9), winsor_median_f32(floats, n, &float_result)) \
    JOB(float_trimmed, "winsor_trimmed_mean_f32", (9), winsor_trimmed_mean_f32(floats, n, CUT, CUT, &float_result))

#define DEFINE(name, functions, lengths, call) \
    static int job_##name(size_t n) { return (void)n, (call); }
JOBS(DEFINE)
DEFINE(nothing, "", (), 0)

struct cost {
    uint32_t ticks, stack, answers;
    int status;
};

/* Uniform 12-bit readings, the same for every job. */
static void fill(size_t n, uint32_t *seed) {
    for (size_t i = 0; i < n && i < MOST; i++) {
        *seed = *seed * 1664525 + 1013904223;
        longs[i] = shorts[i] = (int16_t)(*seed >> 20);
        weights[i] = (int32_t)(*seed % 1000 + 1);
        floats[i] = shorts[i] * (3.3f / 4096);
    }
}

static __attribute__((noipa)) struct cost measure(int (*job)(size_t), size_t n) {
    struct cost cost = {0};
    uint32_t seed = 1, depth = PAINTED_WORDS;
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (int batch = 0; batch < BATCHES; batch++) {
        fill(n, &seed);
        for (depth = 1; depth <= PAINTED_WORDS; depth++) *(top - depth) = PAINT;
        uint32_t before = TIMER->current;
        int status = job(n);
        cost.ticks += (before - TIMER->current) & TIMER_MAX;
        for (depth = PAINTED_WORDS; depth > 0 && *(top - depth) == PAINT;) depth--;
        if (4 * depth > cost.stack) cost.stack = 4 * depth;
        cost.status |= status | (depth == PAINTED_WORDS);
        cost.answers = cost.answers * 31 + (uint16_t)short_result;
    }
    return cost;
}

int main(void) {
#define LIST(...) {__VA_ARGS__}
#define ROW(name, functions, lengths, call) {functions, LIST lengths, job_##name},
    static const struct {
        const char *functions;
        size_t lengths[4];
        int (*job)(size_t);
    } rows[] = {JOBS(ROW)};

    int status = winsor_window_init_i16(&window, buffer, WINSOR_WINDOW_LENGTH(SLOTS), SLOTS) |
                 winsor_tally_init_i16(&tally, counters, VALUES, 0);
    for (int16_t slot = 0; slot < SLOTS; slot++) status |= winsor_window_push_i16(&window, slot);
    TIMER->reload = TIMER_MAX;
    TIMER->current = 0;
    TIMER->control = ENABLED_ON_CPU_CLOCK;

    uint32_t idle = measure(job_nothing, 1).ticks;
    for (size_t row = 0; row < sizeof rows / sizeof *rows; row++) {
        for (const size_t *n = rows[row].lengths; *n != 0; n++) {
            struct cost cost = measure(rows[row].job, *n);
            unsigned long instructions = (unsigned long)((cost.ticks - idle) / 1.024 / BATCHES + 0.5);
            printf("%s,%u,%lu,%lu,%lx\n", rows[row].functions, (unsigned)*n, instructions,
                   (unsigned long)cost.stack, (unsigned long)cost.answers);
            status |= cost.status;
        }
    }
    return status;
}
