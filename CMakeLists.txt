cmake_minimum_required(VERSION 3.25)
project(bitqueens VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "See and teach the bitmask N-Queens search")

option(BITQUEENS_GUI "Build the window (needs Qt 6)" ON)
option(BITQUEENS_TESTS "Build the tests and benchmarks" OFF)
# Parsing the same headers is most of the work of compiling and linting, so files go in batches.
# No two files of a target may then give one name to different things, even privately.
option(CMAKE_UNITY_BUILD "Compile each target's files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8 CACHE STRING "Files in a batch; 0 puts all in one")
set(BITQUEENS_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The sloppiness lets ccache keep objects that use a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8 /Zc:__cplusplus /bigobj)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers)
endif()
if(BITQUEENS_SANITIZE)
  add_compile_options(-fsanitize=${BITQUEENS_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${BITQUEENS_SANITIZE})
endif()

# Keeps a file out of the batches if Highway includes it again for each instruction set, or if the
# macros of <windows.h> would reach the files after it.
function(bitqueens_batch_sources target)
  set(headers "hwy/foreach_target\\.h")
  if(WIN32)
    string(APPEND headers "|windows\\.h")
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} found REGEX "^#include [<\"](${headers})")
    if(found)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

if(BITQUEENS_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
endif()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(installer)
if(BITQUEENS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
