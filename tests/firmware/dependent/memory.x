/* The micro:bit, with memories that hold unoptimized code and its stack. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 16M
    RAM : ORIGIN = 0x20000000, LENGTH = 1M
}
