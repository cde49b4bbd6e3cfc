/* Right calls, which the header's macros must leave as they are: in C and C++, with no warning. */
#include <assert.h>
#include <winsor.h>

#define P50 50, 100
#define GIVES(wanted, call) (result = 0, assert((call) == WINSOR_OK), assert(result == (wanted)))

enum percent { HALF = 50 };

#ifdef __cplusplus
struct Fifty {
    Fifty() {}
    operator uint32_t() const { return 50; }

  private:
    Fifty(const Fifty &);
};
template <unsigned First, unsigned Second> unsigned first() { return First; }
#endif

int main(void) {
    int16_t samples[] = {30, 10, 20, 50, 40}, result;
    const uint32_t linear = WINSOR_METHOD_LINEAR;
    volatile uint8_t narrow = 50;
    const struct { unsigned bits : 7; } field = {100};
    const enum percent named = HALF;
    const double share = 0.5;
    GIVES(30, winsor_quantile_i16(samples, 5, narrow, field.bits, linear, &result));
    GIVES(30, winsor_quantile_i16(samples, 5, named, narrow ? 100 : 1, linear, &result));
    GIVES(30, winsor_quantile_i16(samples, 5, (uint32_t)(share * 100), 100, linear, &result));
    GIVES(30, winsor_quantile_i16(samples, 5, P50, linear, &result));

    size_t low = 1, high = 0;
    int16_t *next = samples;
    GIVES(35, winsor_trimmed_mean_i16(next++, 5, low++, high++, &result));
    assert(next == samples + 1 && low == 2 && high == 1);

    int (*select_one)(int16_t *, size_t, size_t, int16_t *) = winsor_select_i16;
    GIVES(20, select_one(samples, 5, 1, &result));
    GIVES(20, (winsor_select_i16)(samples, 5, 1, &result));
    GIVES(10, winsor_select_i16(samples, 5, (size_t)winsor_select_i16(samples, 5, 4, &result), &result));

    /* The ends of each range fit, and a variable may hold anything. */
    const winsor_exact zero = {0, 0, 1};
    int32_t wide;
    assert(winsor_calibrate(&zero, &zero, INT32_MAX, -1, INT32_MIN, &wide) == WINSOR_OK && wide == INT32_MIN);
    GIVES(50, winsor_quantile_i16(samples, sizeof samples / sizeof *samples, UINT32_MAX, UINT32_MAX, 7ull, &result));
    assert(winsor_select_i16(samples, 5, SIZE_MAX, &result) == WINSOR_ERROR_RANK_OUT_OF_RANGE);
    GIVES(20, winsor_select_i16(samples, 5, true, &result));

    /* Rows and structs are frames. */
    static const int16_t rows[3][2] = {{1, 9}, {2, 7}, {3, 8}};
    static const struct { int16_t x, y; } points[3] = {{1, 9}, {2, 7}, {3, 8}};
    GIVES(8, winsor_strided_median_i16(&rows[0][0], 6, 1, 2, &result));
    GIVES(2, winsor_strided_median_i16(rows[0], 6, 0, 2, &result));
    GIVES(8, winsor_strided_median_i16(&points[0].x, 6, 1, 2, &result));
    /* The longest call still fits a string of C99 when an assertion quotes its expansion. */
    GIVES(0, winsor_strided_winsorized_mean_share_scaled_i16(rows[0], 6, 1, 2, 10, 10, 100, 3300000, 4096, &wide));
    const int16_t *frames = rows[0];
    size_t length = 6;
    GIVES(8, winsor_strided_median_i16(frames++, length++, 1, 2, &result));
    assert(frames == &rows[0][1] && length == 7);

    /* A float is right as a reading of floats and as their least scale. */
    float buffer[WINSOR_WINDOW_LENGTH(3)], clean;
    winsor_window_f32 window;
    (void)winsor_window_init_f32(&window, buffer, WINSOR_WINDOW_LENGTH(3), 3);
    assert(winsor_window_despike_f32(&window, 1.5f, 3, 1, 0.25f, &clean) == WINSOR_OK && clean > 1);

#ifdef __cplusplus
    const Fifty fifty;
    GIVES(30, ::winsor_quantile_i16(samples, 5, fifty, 100, linear, &result));
    GIVES(30, winsor_quantile_i16(samples, 5, first<1, 9>(), 2, linear, &result));
    GIVES(30, winsor_quantile_i16(samples, 5, [] { return 1u; }(), 2, linear, &result));
    auto pointer = &winsor_select_i16;
    GIVES(20, pointer(samples, 5, 1, &result));
#else
    GIVES(2, winsor_view_quantile_i16((const int16_t[]){3, 1, 2}, 3, 1, 2, linear, &result));
#endif
    return 0;
}
