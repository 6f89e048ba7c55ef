# Gives a cross build the libraries that Debian has only as headers or as source.

# /usr/include also holds this machine's C library, so each library is linked into a prefix apart.
set(prefix ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${prefix}/include ${prefix}/share/cmake)
foreach(folder include/CLI include/hwy include/nlohmann include/utf8cpp
               share/cmake/CLI11 share/cmake/nlohmann_json)
  if(EXISTS /usr/${folder})
    file(CREATE_LINK /usr/${folder} ${prefix}/${folder} SYMBOLIC)
  endif()
endforeach()
set(CLI11_DIR ${prefix}/share/cmake/CLI11)
set(nlohmann_json_DIR ${prefix}/share/cmake/nlohmann_json)
set(Utfcpp_INCLUDE_DIR ${prefix}/include)
include_directories(SYSTEM ${prefix}/include)

# The build for Windows has its own in the cache.
if(BITQUEENS_TESTS AND NOT WIN32)
  set(INSTALL_GTEST OFF CACHE BOOL "")
  block()
    set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
    set(CMAKE_CXX_FLAGS_RELEASE -O0)
    add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  endblock()
endif()
