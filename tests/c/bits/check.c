/* Runs the function PART of the generated cases. */
#include "check.h"

#include <stdio.h>

enum { UNTOUCHED = 0xa5 };

union result result;
winsor_exact exact;
static unsigned checks, failures;

void check(unsigned line, unsigned set, int status, size_t size, const struct expected *expected) {
    union result wanted;
    memset(&wanted, UNTOUCHED, sizeof wanted);
    /* Every CPU here is little-endian. */
    if (expected->status == WINSOR_OK) memcpy(&wanted, &expected->bits, size);
    if (status != expected->status || memcmp(&result, &wanted, sizeof result) != 0) {
        printf("line %u, set %u: status %d, low bits %lx\n", line, set, status, (unsigned long)result.u32_);
        failures++;
    }
    checks++;
    memset(&result, UNTOUCHED, sizeof result);
}

int calibrated(int status, int64_t tare) {
    if (status != WINSOR_OK) return status;
    return winsor_calibrate(&exact, &(winsor_exact){tare, 1, 3}, 1000, -7, 5, &result.i32_);
}

void PART(void);

int main(void) {
    memset(&result, UNTOUCHED, sizeof result);
    PART();
    printf("%u\n", checks);
    return failures != 0;
}
