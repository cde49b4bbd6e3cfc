/* Sends a C program's output to the serial port of simavr, and its status as a last line. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

static int put(char character, FILE *file) {
    (void)file;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)character;
    return 0;
}

__attribute__((constructor)) static void start(void) {
    static FILE serial = FDEV_SETUP_STREAM(put, NULL, _FDEV_SETUP_WRITE);
    UCSR0B = 1 << TXEN0;
    stdout = &serial;
}

/* simavr ends when the chip sleeps and nothing can wake it. */
void exit(int status) {
    printf("exit %d\n", status);
    cli();
    sleep_enable();
    for (;;) sleep_cpu();
}
