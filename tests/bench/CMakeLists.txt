include(CheckCXXCompilerFlag)
find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bitqueens-bench ${sources})
target_link_libraries(bitqueens-bench PRIVATE bitqueens::core benchmark::benchmark)

# The yardstick gets the compiler's best, so that a ratio to it flatters nothing.
check_cxx_compiler_flag("-O3 -march=native" BITQUEENS_HAS_MARCH_NATIVE)
if(BITQUEENS_HAS_MARCH_NATIVE)
  set_source_files_properties(yardstick.cpp PROPERTIES COMPILE_OPTIONS "-O3;-march=native")
endif()

if(BITQUEENS_GUI)
  file(GLOB window_sources CONFIGURE_DEPENDS gui/*.cpp)
  target_sources(bitqueens-bench PRIVATE ${window_sources})
  target_link_libraries(bitqueens-bench PRIVATE bitqueens-widgets)
endif()
