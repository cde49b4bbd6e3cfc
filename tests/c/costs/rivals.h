/* What a C engineer would write in place of winsor_trimmed_mean_i16. */
#include <stddef.h>
#include <stdint.h>

int mean_by_insertion_sort(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result);
int mean_by_qsort(int16_t *samples, size_t count, size_t low, size_t high, int16_t *result);
