include(CheckCXXCompilerFlag)
find_package(benchmark REQUIRED)

# The yardstick gets the compiler's best, so that a ratio to it flatters nothing.
add_executable(bitqueens-yardstick yardstick/main.cpp)
check_cxx_compiler_flag("-O3 -march=native" BITQUEENS_HAS_MARCH_NATIVE)
if(BITQUEENS_HAS_MARCH_NATIVE)
  target_compile_options(bitqueens-yardstick PRIVATE -O3 -march=native)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bitqueens-bench ${sources})
target_link_libraries(bitqueens-bench PRIVATE bitqueens-program bitqueens-grader benchmark::benchmark)
target_include_directories(bitqueens-bench PRIVATE ..)
add_dependencies(bitqueens-bench bitqueens-cli bitqueens-yardstick)
set_property(SOURCE count_process_bench.cpp PROPERTY COMPILE_DEFINITIONS
             BITQUEENS_CLI="$<TARGET_FILE:bitqueens-cli>"
             BITQUEENS_YARDSTICK="$<TARGET_FILE:bitqueens-yardstick>")
set_property(SOURCE check_bench.cpp gui/own_file_bench.cpp PROPERTY COMPILE_DEFINITIONS
             BITQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")

if(BITQUEENS_GUI)
  file(GLOB window_sources CONFIGURE_DEPENDS gui/*.cpp)
  target_sources(bitqueens-bench PRIVATE ${window_sources})
  target_link_libraries(bitqueens-bench PRIVATE bitqueens-shell)
endif()
