option(BITQUEENS_FUZZ "Build the readers' fuzzer (needs Clang)" OFF)
find_package(nlohmann_json 3 REQUIRED)

if(NOT BITQUEENS_FUZZ)
  # Compiled all the same, so that it keeps up with the readers and is linted.
  add_library(readers-fuzzer OBJECT readers_fuzzer.cpp)
  target_link_libraries(readers-fuzzer PRIVATE bitqueens-teach)
  return()
endif()

# The readers alone, compiled again for coverage: the counters would take minutes to build.
set(core ${PROJECT_SOURCE_DIR}/core)
set(teach ${PROJECT_SOURCE_DIR}/app/teach)
file(GLOB readers CONFIGURE_DEPENDS ${core}/src/board_file/*.cpp ${core}/src/search*.cpp
     ${core}/src/typed/*.cpp ${teach}/lesson_*.cpp)
add_executable(readers-fuzzer readers_fuzzer.cpp ${readers}
               ${core}/src/board.cpp ${core}/src/instruction_names.cpp ${core}/src/attacks.cpp
               ${core}/src/making/blocks.cpp ${core}/src/explain/plain_reason.cpp
               ${core}/src/count/few_lines.cpp ${core}/src/count/matching.cpp
               ${core}/src/count/open_squares.cpp
               ${teach}/exact_text.cpp ${teach}/presets.cpp ${teach}/question.cpp ${teach}/sandbox.cpp)
target_include_directories(readers-fuzzer PRIVATE ${core}/include ${core}/src ${teach})
target_link_libraries(readers-fuzzer PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(readers-fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
