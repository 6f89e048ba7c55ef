find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(Utfcpp REQUIRED)

# One library from the sources of some folders. tests/lint/layers.py says which may include which.
function(bitqueens_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 LAYER "" "" "FOLDERS;USES")
  list(TRANSFORM LAYER_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE sources)
  list(TRANSFORM LAYER_FOLDERS APPEND /*.h OUTPUT_VARIABLE headers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${sources} ${headers})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  bitqueens_batch_sources(${name})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core/src)
  target_link_libraries(${name} PUBLIC ${LAYER_USES})
endfunction()

bitqueens_layer(bitqueens-io FOLDERS io
                USES bitqueens::core fmt::fmt nlohmann_json::nlohmann_json Utfcpp::Utfcpp)
bitqueens_layer(bitqueens-program FOLDERS program USES bitqueens-io)
bitqueens_layer(bitqueens-course FOLDERS course USES bitqueens-program)
bitqueens_layer(bitqueens-grader FOLDERS tracer grader USES bitqueens-program)
bitqueens_layer(bitqueens-commands FOLDERS cli USES bitqueens-grader CLI11::CLI11)
set_source_files_properties(cli/program.cpp PROPERTIES
                            COMPILE_DEFINITIONS BITQUEENS_VERSION="${PROJECT_VERSION}")

add_executable(bitqueens-cli cli/main.cpp)
target_link_libraries(bitqueens-cli PRIVATE bitqueens-commands)

if(BITQUEENS_GUI)
  add_subdirectory(gui)
endif()
