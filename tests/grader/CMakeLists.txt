find_package(nlohmann_json 3 REQUIRED)

# A sanitizer would catch its crashes before the checker could.
add_executable(by-name ../data/programs/by_name.cpp)
set_target_properties(by-name PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "$<$<BOOL:${MINGW}>:-static>"
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

bitqueens_tests(grader-tests bitqueens-commands bitqueens-course nlohmann_json::nlohmann_json
                GTest::gtest_main)
target_sources(grader-tests PRIVATE ../cli/cli_fixture.cpp)
add_dependencies(grader-tests by-name)
target_compile_definitions(grader-tests PRIVATE
                           BITQUEENS_BY_NAME="$<TARGET_FILE:by-name>"
                           BITQUEENS_LAST_LESSON="${PROJECT_SOURCE_DIR}/resources/lessons/10-whole-program.bqlesson"
                           BITQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
if(CMAKE_CROSSCOMPILING)
  # Wine has neither a compiler nor Python.
  set_source_files_properties(programs_test.cpp following_test.cpp seeded_slips_test.cpp
                              PROPERTIES HEADER_FILE_ONLY ON)
endif()
