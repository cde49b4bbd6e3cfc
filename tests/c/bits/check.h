/* What the generated cases use. */
#include <math.h>
#include <string.h>
#include <winsor.h>

/* Between calls every byte is UNTOUCHED, so an error that writes to it shows, as does too wide a write. */
extern union result {
    bool bool_;
    size_t usize_;
    int8_t i8_;
    uint8_t u8_;
    int16_t i16_;
    uint16_t u16_;
    int32_t i32_;
    uint32_t u32_;
    uint64_t u64_;
    float f32_;
    double f64_;
} result;

struct expected {
    uint8_t status;
    /* Those of the result, if the call gives one. */
    uint64_t bits;
};

void check(unsigned line, unsigned set, int status, size_t size, const struct expected *expected);

/* What a call named _exact gives is checked by calibrating it, with a third above `tare` as the tare. */
extern winsor_exact exact;
int calibrated(int status, int64_t tare);

/* A call that only prepares others, whose results show whether it worked. */
#define PREPARE(call) ((void)!(call))

/* One expectation for each set of samples. The result has `size` bytes. */
#define EXPECT(call, size, ...) \
    do { \
        static const struct expected expected[] = {__VA_ARGS__}; \
        check(__LINE__, set, call, size, &expected[set]); \
    } while (0)
