find_package(nlohmann_json 3 REQUIRED)

bitqueens_tests(cli-tests bitqueens-commands nlohmann_json::nlohmann_json GTest::gtest_main)
add_dependencies(cli-tests bitqueens-cli)
target_compile_definitions(cli-tests PRIVATE
                           BITQUEENS_CLI="$<TARGET_FILE:bitqueens-cli>"
                           BITQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
