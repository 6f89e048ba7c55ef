set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_VENDOR BitQueens)
set(CPACK_PACKAGE_CONTACT ${BITQUEENS_MAINTAINER})
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see and teach the bitmask N-Queens search")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"BitQueens runs the N-Queens search one operator at a time, and draws its
three masks both as bits and as columns and diagonals on the board. It has a
course with questions in English and Simplified Chinese, a heat map for boards
with blocked squares, and a command line that counts solutions.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# To build other people's programs, and to follow them.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, gdb")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(deb/changelog.in deb/changelog @ONLY)
configure_file(deb/copyright deb/copyright COPYONLY)
set(CPACK_BITQUEENS_DEB_DOCS ${CMAKE_CURRENT_BINARY_DIR}/deb)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow-policy.cmake)
include(CPack)
