# cgif installs no CMake package.
find_path(Cgif_INCLUDE_DIR cgif.h)
find_library(Cgif_LIBRARY cgif)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Cgif REQUIRED_VARS Cgif_LIBRARY Cgif_INCLUDE_DIR)

if(Cgif_FOUND AND NOT TARGET Cgif::Cgif)
  add_library(Cgif::Cgif INTERFACE IMPORTED)
  target_include_directories(Cgif::Cgif INTERFACE ${Cgif_INCLUDE_DIR})
  target_link_libraries(Cgif::Cgif INTERFACE ${Cgif_LIBRARY})
endif()
