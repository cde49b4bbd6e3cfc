// Each name of winsor.hpp reaches the C function that it should, for each type.
#include <assert.h>
#include <winsor.hpp>

// The same statistic of an array, a const array and a window.
#define EXPECT(wanted, result, name, ...) \
    result = 0, assert(winsor::name(samples, __VA_ARGS__) == WINSOR_OK && result == wanted); \
    result = 0, assert(winsor::name(fixed, __VA_ARGS__) == WINSOR_OK && result == wanted); \
    result = 0, assert(window.name(__VA_ARGS__) == WINSOR_OK && result == wanted)

#define SAMPLES(Sample) \
    static const Sample fixed[] = {127, 30, 0, 120, 60}; \
    Sample samples[] = {127, 30, 0, 120, 60}; \
    winsor::Window<Sample, 5> window; \
    for (Sample sample : fixed) assert(window.push(sample) == WINSOR_OK)

template <class Sample, class Spread> static void statistics() {
    SAMPLES(Sample);
    Sample result;
    Spread spread;
    EXPECT(30, result, select, 1, &result);
    EXPECT(60, result, median, &result);
    EXPECT(45, result, quantile, 3, 8, WINSOR_METHOD_LINEAR, &result);
    EXPECT(70, result, trimmed_mean, 1, 1, &result);
    EXPECT(70, result, trimmed_mean_share, 1, 1, 5, &result);
    EXPECT(72, result, winsorized_mean, 1, 1, &result);
    EXPECT(72, result, winsorized_mean_share, 1, 1, 5, &result);
    EXPECT(60, spread, mad, &spread);

    const int32_t weights[] = {0, 1, 0, 0, 2};
    assert(winsor::weighted_mean(fixed, weights, &result) == WINSOR_OK && result == 50);

    size_t count;
    bool is_full, judged;
    assert(window.despike(127, 1, 2, 0, &result) == WINSOR_OK && result == 60);
    assert(window.push_missing() == WINSOR_OK && window.count(&count) == WINSOR_OK && count == 4);
    assert(window.is_full(&is_full) == WINSOR_OK && is_full);
    assert(window.despike_judged(127, 3, 1, 1, &judged, &result) == WINSOR_OK && judged);
    assert(window.clear() == WINSOR_OK && window.median(&result) == WINSOR_ERROR_EMPTY);
    assert(window.despike_judged(127, 3, 1, 1, &judged, &result) == WINSOR_OK && !judged && result == 127);
}

template <class Sample> static void scaled_means() {
    SAMPLES(Sample);
    int32_t result;
    EXPECT(-105, result, trimmed_mean_scaled, 1, 1, -3, 2, &result);
    EXPECT(-105, result, trimmed_mean_share_scaled, 1, 1, 5, -3, 2, &result);
    EXPECT(-108, result, winsorized_mean_scaled, 1, 1, -3, 2, &result);
    EXPECT(-108, result, winsorized_mean_share_scaled, 1, 1, 5, 3, -2, &result);

    winsor_exact exact;
    EXPECT(60, exact.whole, median_exact, &exact);
    EXPECT(70, exact.whole, trimmed_mean_exact, 1, 1, &exact);
    EXPECT(70, exact.whole, trimmed_mean_share_exact, 1, 1, 5, &exact);
    EXPECT(72, exact.whole, winsorized_mean_exact, 1, 1, &exact);
    EXPECT(72, exact.whole, winsorized_mean_share_exact, 1, 1, 5, &exact);
    const int32_t weights[] = {0, 1, 0, 0, 2};
    assert(winsor::weighted_mean_exact(fixed, weights, &exact) == WINSOR_OK && exact.whole == 50);

    Sample clean;
    assert(window.push(5000000000) == WINSOR_ERROR_VALUE_OUT_OF_RANGE);
    assert(window.despike(4294967296u, 3, 1, 0, &clean) == WINSOR_ERROR_VALUE_OUT_OF_RANGE);
    assert((window.push(-1) == WINSOR_OK) == (Sample(-1) < 1));
    assert((window.push(4294967295u) == WINSOR_OK) == (Sample(-1) > 65535));
#ifdef MISTAKE
    MISTAKE;
#endif
}

int main() {
    statistics<int8_t, uint8_t>();
    statistics<uint8_t, uint8_t>();
    statistics<int16_t, uint16_t>();
    statistics<uint16_t, uint16_t>();
    statistics<int32_t, uint32_t>();
    statistics<uint32_t, uint32_t>();
    statistics<float, float>();
    scaled_means<int8_t>();
    scaled_means<uint8_t>();
    scaled_means<int16_t>();
    scaled_means<uint16_t>();
    scaled_means<int32_t>();
    scaled_means<uint32_t>();
}
