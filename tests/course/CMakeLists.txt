bitqueens_tests(course-tests bitqueens-course GTest::gtest_main)
target_compile_definitions(course-tests PRIVATE BITQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data"
  BITQUEENS_TRICKS="${PROJECT_SOURCE_DIR}/resources/tricks")
