# Qt's headers take most of the compile time, so every layer shares one precompiled copy.
add_library(bitqueens-qt OBJECT precompiled.cpp)
target_link_libraries(bitqueens-qt PUBLIC Qt6::Widgets)
target_precompile_headers(bitqueens-qt PRIVATE
  <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QWidget> <QtEvents>
  <filesystem> <optional> <ranges>)

function(bitqueens_gui_layer name)
  bitqueens_layer(${name} USES Qt6::Widgets ${ARGN})
  target_precompile_headers(${name} REUSE_FROM bitqueens-qt)
  # By itself, an existing build would not run moc on a header that is new.
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
  set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

set(activities watch explore write lessons)
foreach(layer text paint export base documents check stage ${activities} shell)
  add_subdirectory(${layer})
endforeach()

add_executable(bitqueens WIN32 main.cpp)
target_link_libraries(bitqueens PRIVATE bitqueens-shell)
# On Windows, Qt compiles main with a definition that the shared header was made without.
if(NOT WIN32)
  target_precompile_headers(bitqueens REUSE_FROM bitqueens-qt)
endif()
target_compile_definitions(bitqueens PRIVATE BITQUEENS_VERSION="${PROJECT_VERSION}")
