find_package(nlohmann_json 3 REQUIRED)

bitqueens_layer(bitqueens-teach USES bitqueens-formats)
target_link_libraries(bitqueens-teach PRIVATE nlohmann_json::nlohmann_json)
