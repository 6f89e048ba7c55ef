find_package(Threads REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(Utfcpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(bitqueens-core STATIC ${sources})
bitqueens_batch_sources(bitqueens-core)
add_library(bitqueens::core ALIAS bitqueens-core)
set_target_properties(bitqueens-core PROPERTIES EXPORT_NAME core)
target_compile_features(bitqueens-core PUBLIC cxx_std_20)
target_include_directories(bitqueens-core PRIVATE src)
target_link_libraries(bitqueens-core PRIVATE hwy::hwy Threads::Threads $<BUILD_INTERFACE:Utfcpp::Utfcpp>)
if(BITQUEENS_SANITIZE)
  # The rest of such a build is not optimised, but the tests spend their time here.
  target_compile_options(bitqueens-core PRIVATE -O1)
endif()

# These are installed, and so promised to other programs.
target_sources(bitqueens-core PUBLIC FILE_SET HEADERS BASE_DIRS include FILES
  include/bitqueens/bits.h
  include/bitqueens/board.h
  include/bitqueens/count.h
  include/bitqueens/search.h)
