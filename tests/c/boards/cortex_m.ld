/* Every Cortex-M board that `common` emulates has at least this much memory. `common` defines flash_start. */
MEMORY {
    FLASH : ORIGIN = flash_start, LENGTH = 2M
    RAM : ORIGIN = 0x20000000, LENGTH = 32K
}

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data : ALIGN(4) { data_start = .; *(.data*) data_end = .; } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss*) *(COMMON) bss_end = .; } > RAM
    data_in_flash = LOADADDR(.data);
    end = ALIGN(bss_end, 8);
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
