# A user's project. It takes winsor from REPOSITORY if that is set, and otherwise from this checkout.
cmake_minimum_required(VERSION 3.18)
project(clean_adc LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(winsor GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main SOURCE_SUBDIR core/c)
  FetchContent_MakeAvailable(winsor)
else()
  add_subdirectory(../../../core/c winsor)
endif()

add_executable(clean_adc ../../../core/c/examples/clean_adc.c)
target_link_libraries(clean_adc PRIVATE winsor::winsor)
