# The core, for other programs to find with find_package(bitqueens).
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bitqueens)
# A later release keeps every program working that was written against an earlier one.
write_basic_package_version_file(bitqueens-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS bitqueens-core EXPORT bitqueens-targets
        ARCHIVE COMPONENT development
        FILE_SET HEADERS COMPONENT development)
install(EXPORT bitqueens-targets NAMESPACE bitqueens::
        DESTINATION ${config_folder} COMPONENT development)
install(FILES bitqueens-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/bitqueens-config-version.cmake
        DESTINATION ${config_folder} COMPONENT development)
