# Defines winsor::winsor, which the script `build` makes. WINSOR_TARGET and WINSOR_CPU are its TARGET
# and CPU, and the host needs neither.
cmake_minimum_required(VERSION 3.18)
project(winsor LANGUAGES C)

set(target "${WINSOR_TARGET}")
if(NOT target)
  if(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set WINSOR_TARGET to the Rust target of your chip, such as thumbv6m-none-eabi.")
  endif()
  set(target host)
endif()

set(library "${CMAKE_CURRENT_BINARY_DIR}/lib/libwinsor.a")
set(cargo_folder "$ENV{CARGO_TARGET_DIR}")
if(NOT cargo_folder)
  set(cargo_folder "${CMAKE_CURRENT_BINARY_DIR}/cargo")
endif()

# It runs in every build, since only Cargo knows whether the library is stale.
add_custom_target(winsor_build
  COMMAND "${CMAKE_COMMAND}" -E env "AR=${CMAKE_AR}" "CARGO_TARGET_DIR=${cargo_folder}"
          bash "${CMAKE_CURRENT_SOURCE_DIR}/build" "${target}" "${CMAKE_CURRENT_BINARY_DIR}" ${WINSOR_CPU}
  BYPRODUCTS "${library}"
  VERBATIM)

add_library(winsor::winsor STATIC IMPORTED GLOBAL)
set_target_properties(winsor::winsor PROPERTIES
  IMPORTED_LOCATION "${library}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
add_dependencies(winsor::winsor winsor_build)

# Without this a program takes every function of the library.
if(APPLE)
  target_link_options(winsor::winsor INTERFACE "LINKER:-dead_strip")
else()
  target_link_options(winsor::winsor INTERFACE "LINKER:--gc-sections")
endif()
