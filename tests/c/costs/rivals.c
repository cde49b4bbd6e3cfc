#include "rivals.h"

#include <stdlib.h>

/* It rounds as winsor does. The sum could overflow past 65,535 samples. */
static inline __attribute__((always_inline)) int16_t mean(const int16_t *samples, size_t count) {
    int32_t sum = 0, half = (int32_t)(count / 2);
    for (size_t i = 0; i < count; i++) sum += samples[i];
    return (int16_t)((sum < 0 ? sum - half : sum + half) / (int32_t)count);
}

int mean_by_insertion_sort(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) {
    if (low + high >= count) return 1;
    for (size_t i = 1; i < count; i++) {
        int16_t sample = samples[i];
        size_t j = i;
        for (; j > 0 && samples[j - 1] > sample; j--) samples[j] = samples[j - 1];
        samples[j] = sample;
    }
    *result = mean(samples + low, count - low - high);
    return 0;
}

static int compare(const void *left, const void *right) {
    int16_t a = *(const int16_t *)left, b = *(const int16_t *)right;
    return (a > b) - (a < b);
}

int mean_by_qsort(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result) {
    if (low + high >= count) return 1;
    qsort(samples, count, sizeof *samples, compare);
    *result = mean(samples + low, count - low - high);
    return 0;
}
