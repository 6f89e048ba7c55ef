# Its own CMake package changes its target and its include folder from one version to the next.
find_path(Utfcpp_INCLUDE_DIR utf8cpp/utf8.h)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Utfcpp REQUIRED_VARS Utfcpp_INCLUDE_DIR)

if(Utfcpp_FOUND AND NOT TARGET Utfcpp::Utfcpp)
  add_library(Utfcpp::Utfcpp INTERFACE IMPORTED)
  target_include_directories(Utfcpp::Utfcpp INTERFACE ${Utfcpp_INCLUDE_DIR})
endif()
