# Builds the example in a folder that `pack` wrote. `make` builds it for this machine. For a chip:
#
#   make WINSOR_TARGET=thumbv6m-none-eabi CC=arm-none-eabi-gcc CFLAGS='-mcpu=cortex-m0 -Os' LDFLAGS=--specs=nosys.specs
#
# Your board's start-up code and linker script go in LDFLAGS.
WINSOR = ..
WINSOR_TARGET = host

clean_adc: clean_adc.c $(WINSOR)/lib/$(WINSOR_TARGET)/libwinsor.a
	$(CC) -Wall $(CFLAGS) -I$(WINSOR)/include $^ $(LDFLAGS) -Wl,--gc-sections -o $@

# Always, since the last build may have been for another target.
.PHONY: clean_adc
