include(GNUInstallDirs)

set(BITQUEENS_MAINTAINER "BitQueens maintainers <maintainers@bitqueens.example>"
    CACHE STRING "Whom the packages name as their maintainer")

include(library.cmake)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(programs bitqueens-cli)
if(BITQUEENS_GUI)
  list(APPEND programs bitqueens)
  # The window has these built in. The files are for teachers to start their own from.
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/lessons ${PROJECT_SOURCE_DIR}/resources/boards
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bitqueens)
endif()
install(TARGETS ${programs})

file(GLOB readmes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README*.md)
install(FILES ${readmes} ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

if(WIN32)
  include(windows/resources.cmake)
elseif(NOT APPLE)
  # A cross build cannot run the generator.
  if(NOT CMAKE_CROSSCOMPILING)
    include(manual/manual.cmake)
  endif()
  include(linux/desktop.cmake)
  include(deb/deb.cmake)
endif()
