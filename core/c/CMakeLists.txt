# Defines winsor::winsor, which the script `build` makes. WINSOR_TARGET and WINSOR_CPU are its TARGET
# and CPU, and the host needs neither.
cmake_minimum_required(VERSION 3.18)
project(winsor LANGUAGES C)

include(cmake/winsor-import.cmake)
file(STRINGS targets choices)
winsor_choose_target(target ${choices})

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

winsor_import("${library}" "${CMAKE_CURRENT_SOURCE_DIR}/include" GLOBAL)
add_dependencies(winsor::winsor winsor_build)
