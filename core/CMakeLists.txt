find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(bitqueens-core STATIC ${sources})
add_library(bitqueens::core ALIAS bitqueens-core)
target_compile_features(bitqueens-core PUBLIC cxx_std_20)
target_include_directories(bitqueens-core PUBLIC include PRIVATE src)
target_link_libraries(bitqueens-core PRIVATE hwy::hwy Threads::Threads)
