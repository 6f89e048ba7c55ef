option(BITQUEENS_FUZZ "Build the readers' fuzzer (needs Clang)" OFF)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

if(NOT BITQUEENS_FUZZ)
  # Compiled all the same, so that it keeps up with the readers and is linted.
  add_library(readers-fuzzer OBJECT readers_fuzzer.cpp)
  target_link_libraries(readers-fuzzer PRIVATE bitqueens-course)
  return()
endif()

# The readers alone, compiled again for coverage: the counters would take minutes to build.
set(core ${PROJECT_SOURCE_DIR}/core)
set(app ${PROJECT_SOURCE_DIR}/app)
file(GLOB readers CONFIGURE_DEPENDS ${core}/src/board_io/*.cpp ${core}/src/search/*.cpp
     ${app}/program/*.cpp ${app}/course/*.cpp)
add_executable(readers-fuzzer readers_fuzzer.cpp ${readers} ${core}/src/board.cpp)
target_include_directories(readers-fuzzer PRIVATE ${core}/include ${core}/src ${app})
# What they share with the counters is linked and never run, and so is dropped.
target_compile_options(readers-fuzzer PRIVATE -ffunction-sections)
target_link_options(readers-fuzzer PRIVATE -Wl,--gc-sections)
target_link_libraries(readers-fuzzer PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
target_compile_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(readers-fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
