/* Starts a C program in QEMU, and gives its output and its status to the host by semihosting. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { WRITE_CHARACTER = 0x03, EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023 };

extern char data_start[], data_end[], data_in_flash[], bss_start[], bss_end[], stack_top[];
int main(void);

static void ask_host(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation;
    register uintptr_t r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

int _write(int file, const char *text, int length) {
    (void)file;
    for (int i = 0; i < length; i++) ask_host(WRITE_CHARACTER, (uintptr_t)&text[i]);
    return length;
}

/* A failed assert ends here. */
void _exit(int status) {
    for (;;) ask_host(EXIT, status == 0 ? SUCCESS : FAILURE);
}

static void reset(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xe000ed88 = 0xfu << 20; /* CPACR: turns the FPU on */
#endif
    memcpy(data_start, data_in_flash, (size_t)(data_end - data_start));
    memset(bss_start, 0, (size_t)(bss_end - bss_start));
    int status = main();
    fflush(stdout);
    _exit(status);
}

static void fault(void) { ask_host(EXIT, FAILURE); }

__attribute__((section(".vectors"), used)) static const struct {
    char *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
