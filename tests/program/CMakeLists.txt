bitqueens_tests(program-tests bitqueens-program GTest::gtest_main)

# The listings are compiled, or run, as whole programs. Wine has neither a compiler nor Python.
if(CMAKE_CROSSCOMPILING)
  set_source_files_properties(whole_program_test.cpp evaluator_test.cpp
                              PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
target_compile_definitions(program-tests PRIVATE
  BITQUEENS_PYTHON="${Python3_EXECUTABLE}"
  BITQUEENS_CXX="${CMAKE_CXX_COMPILER}"
  BITQUEENS_CXX_OPTIONS="$<IF:$<BOOL:${MSVC}>,/nologo,-Wall -Wextra -Werror -o queens>")
