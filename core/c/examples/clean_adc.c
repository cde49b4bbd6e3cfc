/* Noisy ADC readings in, clean ones out. */
#include <stdio.h>
#include <winsor.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

static int report(int status) {
    printf("%s\n", winsor_status_name(status));
    return 1;
}

int main(void) {
    /* One reading from a burst, without its two lowest and two highest samples. */
    int16_t burst[] = {512, 515, 4095, 511, 0, 514, 513, 512, 516}, counts;
    int status = winsor_trimmed_mean_i16(burst, LENGTH(burst), 2, 2, &counts);
    if (status != WINSOR_OK) return report(status);

    /* The same with the bits that averaging earns, from 12 bits at 3.3 V. */
    int32_t microvolts;
    status = winsor_trimmed_mean_scaled_i16(burst, LENGTH(burst), 2, 2, 3300000, 4096, &microvolts);
    if (status != WINSOR_OK) return report(status);
    printf("%d counts, %ld uV\n", counts, (long)microvolts);

    /* A stream: spikes out, other readings as they are. */
    static int16_t buffer[WINSOR_WINDOW_LENGTH(5)];
    static winsor_window_i16 window;
    status = winsor_window_init_i16(&window, buffer, LENGTH(buffer), 5);
    if (status != WINSOR_OK) return report(status);

    const int16_t stream[] = {512, 513, 512, 511, 513, 4095, 514};
    for (size_t i = 0; i < LENGTH(stream); i++) {
        int16_t clean;
        status = winsor_window_despike_i16(&window, stream[i], 3, 1, 2, &clean);
        if (status != WINSOR_OK) return report(status);
        if (clean != stream[i]) printf("%d became %d\n", stream[i], clean);
    }
    return 0;
}
