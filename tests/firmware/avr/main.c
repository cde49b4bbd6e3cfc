/* Runs the one entry point that the linker names `part`, and reports how deep its stack went. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdint.h>

#define PAINT 0xc5

void part(void);
void put_byte(uint8_t byte);
extern uint8_t __heap_start;

/* simavr's tag 11: what is written to this register is printed, a line at each carriage return. */
const struct {
    uint8_t tag, length;
    volatile void *address;
} console __attribute__((section(".mmcu"), used)) = {11, sizeof(void *), &GPIOR0};

void put_byte(uint8_t byte) {
    GPIOR0 = byte == '\n' ? '\r' : byte;
}

static void put_number(uint16_t number) {
    put_byte(' ');
    for (uint16_t power = 10000; power != 0; power /= 10) {
        put_byte('0' + number / power % 10);
    }
}

int main(void) {
    volatile uint8_t *deepest = &__heap_start;
    while ((uintptr_t)deepest < SP) {
        *deepest++ = PAINT;
    }
    part();
    for (deepest = &__heap_start; *deepest == PAINT; deepest++) {
    }
    put_byte('\n');
    put_byte('=');
    put_number((uintptr_t)&__heap_start - RAMSTART);
    put_number(RAMEND + 1 - (uintptr_t)deepest);
    put_byte('\n');
    /* Sleep that nothing can end stops the simulator. */
    cli();
    sleep_enable();
    sleep_cpu();
}
