# Highway for MinGW, which Debian does not build: its headers, and targets.cpp for its library.
if(TARGET hwy::hwy)
  return()
endif()

add_library(hwy::hwy INTERFACE IMPORTED GLOBAL)
# targets.cpp does not look for AVX-512: the kernels use 256 bits at most.
target_compile_definitions(hwy::hwy INTERFACE "HWY_DISABLED_TARGETS=(HWY_AVX3|HWY_AVX3_DL)")

add_library(hwy-targets STATIC ${CMAKE_CURRENT_LIST_DIR}/targets.cpp)
target_link_libraries(hwy::hwy INTERFACE hwy-targets)
