/* Calls winsor and another Rust library, from C or from C++. */
#include <winsor.h>

#ifdef __cplusplus
extern "C"
#endif
int16_t other_prime(size_t index);

int main(void) {
    int16_t primes[] = {other_prime(4), other_prime(0), other_prime(2)}, median = 0;
    return winsor_median_i16(primes, 3, &median) != WINSOR_OK || median != 5;
}
