# The version is the header's. Before 1.0 each minor version may break programs, and then each major one.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/include/winsor.h" lines REGEX "^#define WINSOR_VERSION_[A-Z]+ [0-9]+$")
string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
list(JOIN numbers . PACKAGE_VERSION)
list(GET numbers 0 major)
list(GET numbers 1 minor)

if(PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION AND PACKAGE_FIND_VERSION_MAJOR EQUAL major
   AND (major GREATER 0 OR PACKAGE_FIND_VERSION_MINOR EQUAL minor))
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
