bitqueens_tests(program-tests bitqueens-program GTest::gtest_main)

# The listings are compiled, or run, as whole programs.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
target_compile_definitions(program-tests PRIVATE
  BITQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data"
  BITQUEENS_PYTHON="${Python3_EXECUTABLE}"
  BITQUEENS_CXX="${CMAKE_CXX_COMPILER}"
  BITQUEENS_CXX_OPTIONS="$<IF:$<BOOL:${MSVC}>,/nologo,-Wall -Wextra -Werror -o queens>")
