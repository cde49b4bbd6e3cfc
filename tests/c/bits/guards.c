/* Mistakes that only C can make, each of which must be a status. */
#include <stdio.h>
#include <string.h>
#include <winsor.h>

/* The header has GCC warn of some of them. */
#if __GNUC__ >= 10
#pragma GCC diagnostic ignored "-Wnonnull"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif

#define LENGTH(array) (sizeof(array) / sizeof *(array))
#define REQUIRE(condition) require(condition, __LINE__)
#define GIVES(error, call) REQUIRE((call) == WINSOR_ERROR_##error)
#define WORKS(call) REQUIRE((call) == WINSOR_OK)

static int failures;

static void require(bool condition, int line) {
    if (!condition) failures += printf("guards.c:%d failed\n", line);
}

static void arrays(void) {
    int16_t samples[] = {30, 10, 20, 50, 40}, result = -1;
    GIVES(NULL, winsor_median_i16(NULL, 5, &result));
    GIVES(NULL, winsor_median_i16(NULL, 0, &result));
    GIVES(NULL, winsor_median_i16(samples, 5, NULL));
    GIVES(NULL, winsor_view_median_i16(NULL, 5, &result));
    GIVES(TOO_MANY_SAMPLES, winsor_median_i16(samples, (size_t)-1, &result));
    GIVES(TOO_MANY_SAMPLES, winsor_view_median_i16(samples, SIZE_MAX / 4 + 1, &result));
    GIVES(NOTHING_LEFT, winsor_trimmed_mean_i16(samples, 5, SIZE_MAX, 2, &result));
    GIVES(RANK_OUT_OF_RANGE, winsor_select_i16(samples, 5, SIZE_MAX, &result));
    GIVES(INVALID_PROBABILITY, winsor_trimmed_mean_share_i16(samples, 5, 0, 0, 0, &result));
    GIVES(INVALID_METHOD, winsor_quantile_i16(samples, 5, 1, 2, 0, &result));
    GIVES(INVALID_METHOD, winsor_quantile_i16(samples, 5, 1, 2, WINSOR_METHOD_MIDPOINT + 1, &result));
    GIVES(INVALID_METHOD, winsor_quantile_i16(samples, 5, 1, 2, 0x10000 + WINSOR_METHOD_LINEAR, &result));
#ifndef __AVR__ /* where every address is aligned */
    int16_t *odd = (int16_t *)((uintptr_t)samples + 1);
    GIVES(MISALIGNED, winsor_median_i16(odd, 3, &result));
    GIVES(MISALIGNED, winsor_median_i16(samples, 3, odd));
#endif
    REQUIRE(result == -1);

    WORKS(winsor_view_trimmed_mean_i16(samples, 5, 0, 1, &samples[0]));
    REQUIRE(samples[0] == 25);
    int16_t again[] = {30, 10, 20, 50, 40};
    WORKS(winsor_trimmed_mean_i16(again, 5, 0, 1, &again[2]));
    REQUIRE(again[2] == 25);
}

static void strides_and_weights(void) {
    const int16_t frames[] = {-3, 100, -4, 100, -4, 100};
    const int32_t weights[] = {INT32_MAX, 0, INT32_MAX, 0, INT32_MAX}, smoothing[] = {3, 12, 17, 12, -3};
    int16_t result = -1;
    GIVES(NULL, winsor_strided_median_i16(NULL, 6, 0, 2, &result));
    GIVES(EMPTY, winsor_strided_median_i16(frames, 0, 1, 2, &result));
    GIVES(INVALID_LAYOUT, winsor_strided_median_i16(frames, 6, 0, 0, &result));
    GIVES(INVALID_LAYOUT, winsor_strided_median_i16(frames, 6, 2, 2, &result));
    GIVES(INVALID_LAYOUT, winsor_strided_median_i16(frames, 3, 0, 2, &result));
    GIVES(INVALID_LAYOUT, winsor_strided_median_i16(frames, 6, 0, 2 * sizeof *frames, &result));
    GIVES(INVALID_LAYOUT, winsor_strided_median_i16(frames, 6, 0, SIZE_MAX, &result));
    GIVES(TOO_MANY_SAMPLES, (winsor_strided_median_i16)(frames, (size_t)-2, 0, 2, &result));
    GIVES(NEGATIVE_WEIGHT, winsor_weighted_mean_i16(frames, smoothing, 5, &result));
    GIVES(NULL, winsor_weighted_mean_i16(NULL, weights, 5, &result));
    GIVES(NULL, winsor_weighted_mean_i16(frames, NULL, 5, &result));
    GIVES(TOO_MANY_SAMPLES, winsor_weighted_mean_i16(frames, weights, (size_t)-1, &result));
    REQUIRE(result == -1);

    /* Both means are -4 + 1/3. */
    winsor_exact mean;
    WORKS(winsor_strided_trimmed_mean_exact_i16(frames, 6, 0, 2, 0, 0, &mean));
    REQUIRE(mean.whole == -4 && mean.denominator == 3 * mean.numerator);
    GIVES(NEGATIVE_WEIGHT, winsor_weighted_mean_exact_i16(frames, smoothing, 5, &mean));
    WORKS(winsor_weighted_mean_exact_i16(frames, weights, 5, &mean));
    REQUIRE(mean.whole == -4 && mean.denominator == 3 * mean.numerator);
}

static void calibrations(void) {
    const winsor_exact value = {-4, 1, 2}, zeroed = {0, 0, 0}, erased = {-1, UINT64_MAX, UINT64_MAX};
    const winsor_exact lowest = {INT64_MIN, 0, 1}, highest = {INT64_MAX, 0, 1}, beyond = {INT64_MAX, 1, 2};
    int32_t result = -1;
    GIVES(NULL, winsor_calibrate(NULL, NULL, 1, 1, 0, &result));
    GIVES(INVALID_RATIO, winsor_calibrate(&value, NULL, 1, 0, 0, &result));
    GIVES(INVALID_RATIO, winsor_calibrate(&zeroed, NULL, 1, 1, 0, &result));
    GIVES(INVALID_RATIO, winsor_calibrate(&value, &zeroed, 1, 1, 0, &result));
    GIVES(INVALID_RATIO, winsor_calibrate(&value, &erased, 1, 1, 0, &result));
    GIVES(INVALID_RATIO, winsor_calibrate(&beyond, NULL, 1, 1, 0, &result));
    GIVES(OVERFLOW, winsor_calibrate(&lowest, &highest, INT32_MIN, 1, 0, &result));
    GIVES(OVERFLOW, winsor_calibrate(&value, NULL, 1, 1, INT32_MIN, &result));
    REQUIRE(result == -1);

    /* The offset is added before the one rounding: -3.5 goes down, and 6.5 goes up. */
    WORKS(winsor_calibrate(&value, NULL, 1, 1, 0, &result));
    REQUIRE(result == -4);
    WORKS(winsor_calibrate(&value, NULL, 1, 1, 10, &result));
    REQUIRE(result == 7);
    const winsor_exact nearly_highest = {INT64_MAX - 1, UINT64_MAX / 3, UINT64_MAX};
    WORKS(winsor_calibrate(&highest, &nearly_highest, 3000, 1, 0, &result));
    REQUIRE(result == 2000);
}

static void all_refuse_window(int status, winsor_window_i16 *window) {
    int16_t result;
    size_t count;
    bool is_full;
    REQUIRE(winsor_window_push_i16(window, 1) == status);
    REQUIRE(winsor_window_push_missing_i16(window) == status);
    REQUIRE(winsor_window_despike_i16(window, 1, 3, 1, 0, &result) == status);
    REQUIRE(winsor_window_count_i16(window, &count) == status);
    REQUIRE(winsor_window_is_full_i16(window, &is_full) == status);
    REQUIRE(winsor_window_clear_i16(window) == status);
    REQUIRE(winsor_window_median_i16(window, &result) == status);
}

static void windows(void) {
    static winsor_window_i16 window;
    static int16_t buffer[WINSOR_WINDOW_LENGTH(17)];
    all_refuse_window(WINSOR_ERROR_NULL, NULL);
    all_refuse_window(WINSOR_ERROR_NOT_INITIALIZED, &window);
    for (size_t size = 1; size <= 17; size++) {
        GIVES(INVALID_LAYOUT, winsor_window_init_i16(&window, buffer, WINSOR_WINDOW_LENGTH(size) - 1, size));
        WORKS(winsor_window_init_i16(&window, buffer, WINSOR_WINDOW_LENGTH(size), size));
    }
    WORKS(winsor_window_push_i16(&window, 7));
    winsor_window_i16 copy = window;
    all_refuse_window(WINSOR_ERROR_NOT_INITIALIZED, &copy);

    GIVES(NULL, winsor_window_init_i16(NULL, buffer, LENGTH(buffer), 3));
    GIVES(NULL, winsor_window_init_i16(&window, NULL, LENGTH(buffer), 3));
    GIVES(INVALID_LAYOUT, winsor_window_init_i16(&window, buffer, LENGTH(buffer), 0));
    GIVES(INVALID_LAYOUT, winsor_window_init_i16(&window, buffer, LENGTH(buffer), SIZE_MAX));
    GIVES(INVALID_LAYOUT, winsor_window_init_i16(&window, buffer, SIZE_MAX, 3));
    GIVES(NULL, winsor_window_despike_i16(&window, 99, 3, 1, 0, NULL));
    GIVES(NULL, winsor_window_despike_judged_i16(&window, 99, 3, 1, 0, NULL, buffer));
    /* None of those has changed it. */
    int16_t median = 0;
    WORKS(winsor_window_median_i16(&window, &median));
    REQUIRE(median == 7);
}

static void all_refuse_tally(int status, winsor_tally_u16 *tally, winsor_tally_u16 *good) {
    uint16_t result;
    uint64_t count;
    REQUIRE(winsor_tally_add_u16(tally, 1) == status);
    REQUIRE(winsor_tally_add_clamped_u16(tally, 1) == status);
    REQUIRE(winsor_tally_add_count_u16(tally, 1, 2) == status);
    REQUIRE(winsor_tally_merge_u16(tally, good) == status);
    REQUIRE(winsor_tally_merge_u16(good, tally) == status);
    REQUIRE(winsor_tally_count_u16(tally, &count) == status);
    REQUIRE(winsor_tally_clear_u16(tally) == status);
    REQUIRE(winsor_tally_select_u16(tally, 0, &result) == status);
}

static void tallies(void) {
    static winsor_tally_u16 tally, zeroed;
    uint32_t counters[4] = {9, 9, 9, 9};
    WORKS(winsor_tally_init_u16(&tally, counters, 4, 100));
    WORKS(winsor_tally_add_count_u16(&tally, 102, 5));
    winsor_tally_u16 copy = tally;
    all_refuse_tally(WINSOR_ERROR_NULL, NULL, &tally);
    all_refuse_tally(WINSOR_ERROR_NOT_INITIALIZED, &zeroed, &tally);
    all_refuse_tally(WINSOR_ERROR_NOT_INITIALIZED, &copy, &tally);

    GIVES(INVALID_LAYOUT, winsor_tally_merge_u16(&tally, &tally));
    GIVES(NULL, winsor_tally_restore_u16(&tally, NULL, 4, 0));
    GIVES(NULL, winsor_tally_init_u16(NULL, counters, 4, 0));
    GIVES(NULL, winsor_tally_init_u16(&tally, NULL, 4, 0));
    GIVES(INVALID_LAYOUT, winsor_tally_init_u16(&tally, counters, 0, 0));
    GIVES(INVALID_LAYOUT, winsor_tally_init_u16(&tally, counters, SIZE_MAX, 0));
    GIVES(INVALID_LAYOUT, winsor_tally_init_u16(&tally, counters, 4, UINT16_MAX - 2));
    REQUIRE(counters[0] == 0 && counters[1] == 0 && counters[2] == 5 && counters[3] == 0);

    winsor_tally_f32 floats;
    uint64_t buffer[WINSOR_TALLY_LENGTH(1)];
    GIVES(NULL, winsor_tally_init_f32(&floats, NULL, LENGTH(buffer)));
    GIVES(INVALID_LAYOUT, winsor_tally_init_f32(&floats, buffer, LENGTH(buffer) - 1));
    GIVES(INVALID_LAYOUT, winsor_tally_init_f32(&floats, buffer, SIZE_MAX));
}

int main(void) {
    arrays();
    strides_and_weights();
    calibrations();
    windows();
    tallies();
    REQUIRE(strcmp(winsor_status_name(WINSOR_OK), "WINSOR_OK") == 0);
    REQUIRE(strcmp(winsor_status_name(WINSOR_ERROR_NAN), "WINSOR_ERROR_NAN") == 0);
    REQUIRE(strcmp(winsor_status_name(-1), "unknown") == 0);
    return failures != 0;
}
