# find_package(winsor) defines winsor::winsor. WINSOR_TARGET names its folder in lib, and the host needs none.
if(TARGET winsor::winsor)
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/winsor-import.cmake")
set(_winsor_lib "${CMAKE_CURRENT_LIST_DIR}/lib")
file(GLOB _winsor_targets RELATIVE "${_winsor_lib}" "${_winsor_lib}/*")
winsor_choose_target(_winsor_target ${_winsor_targets})

if(EXISTS "${_winsor_lib}/${_winsor_target}/libwinsor.a")
  winsor_import("${_winsor_lib}/${_winsor_target}/libwinsor.a" "${CMAKE_CURRENT_LIST_DIR}/include")
else()
  list(JOIN _winsor_targets ", " _winsor_targets)
  set(winsor_FOUND FALSE)
  set(winsor_NOT_FOUND_MESSAGE "There is no library for ${_winsor_target}. Set WINSOR_TARGET to one of: ${_winsor_targets}")
endif()
