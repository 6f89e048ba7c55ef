option(BITQUEENS_FUZZ "Build the readers' fuzzer (needs Clang)" OFF)

if(NOT BITQUEENS_FUZZ)
  # Compiled all the same, so that it keeps up with the readers and is linted.
  add_library(readers-fuzzer OBJECT readers_fuzzer.cpp)
  target_link_libraries(readers-fuzzer PRIVATE bitqueens-course)
  return()
endif()

# The fuzzer is guided by what it covers in these.
foreach(library bitqueens-core bitqueens-program bitqueens-course)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
add_executable(readers-fuzzer readers_fuzzer.cpp)
target_link_libraries(readers-fuzzer PRIVATE bitqueens-course)
target_compile_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
target_link_options(readers-fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(readers-fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
