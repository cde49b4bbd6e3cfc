# What winsor-config.cmake shares with the project that builds the library from source.

# Sets `variable` to WINSOR_TARGET, which the host does not need. The further arguments are the choices.
function(winsor_choose_target variable)
  if(WINSOR_TARGET)
    set(${variable} "${WINSOR_TARGET}" PARENT_SCOPE)
  elseif(CMAKE_CROSSCOMPILING)
    list(JOIN ARGN ", " choices)
    message(FATAL_ERROR "Set WINSOR_TARGET to the target of your chip: ${choices}")
  else()
    set(${variable} host PARENT_SCOPE)
  endif()
endfunction()

# Defines winsor::winsor. Any further argument is add_library's.
function(winsor_import library headers)
  add_library(winsor::winsor STATIC IMPORTED ${ARGN})
  set_target_properties(winsor::winsor PROPERTIES
    IMPORTED_LOCATION "${library}"
    INTERFACE_INCLUDE_DIRECTORIES "${headers}"
    # GCC would not warn of an ignored status in a macro of a system header.
    IMPORTED_NO_SYSTEM TRUE
    SYSTEM FALSE)

  # Without this a program takes every function of the library.
  if(APPLE)
    target_link_options(winsor::winsor INTERFACE "LINKER:-dead_strip")
  else()
    target_link_options(winsor::winsor INTERFACE "LINKER:--gc-sections")
  endif()
endfunction()
