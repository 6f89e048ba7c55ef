find_package(nlohmann_json 3 REQUIRED)

bitqueens_layer(bitqueens-formats USES bitqueens::core fmt::fmt)
target_link_libraries(bitqueens-formats PRIVATE nlohmann_json::nlohmann_json)
