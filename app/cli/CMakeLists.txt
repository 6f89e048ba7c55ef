find_package(CLI11 2.1 REQUIRED)

bitqueens_layer(bitqueens-commands USES bitqueens-formats bitqueens-check)
target_link_libraries(bitqueens-commands PRIVATE CLI11::CLI11)
set_source_files_properties(arguments.cpp PROPERTIES
                            COMPILE_DEFINITIONS BITQUEENS_VERSION="${PROJECT_VERSION}")

add_executable(bitqueens-cli main.cpp)
target_link_libraries(bitqueens-cli PRIVATE bitqueens-commands)
