# Builds the example in a folder that `pack` wrote: cmake -B build && cmake --build build
# For a chip, give the first command your toolchain file and -DWINSOR_TARGET=thumbv6m-none-eabi or the like.
cmake_minimum_required(VERSION 3.18)
project(clean_adc LANGUAGES C)

set(winsor_DIR "${CMAKE_CURRENT_SOURCE_DIR}/..")
find_package(winsor REQUIRED)

add_executable(clean_adc clean_adc.c)
target_link_libraries(clean_adc PRIVATE winsor::winsor)
target_compile_options(clean_adc PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-Wall>)
