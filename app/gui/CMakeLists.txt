# Qt's headers take most of the compile time, so every layer shares one precompiled copy.
add_library(bitqueens-qt OBJECT precompiled.cpp)
target_link_libraries(bitqueens-qt PUBLIC Qt6::Widgets)
target_precompile_headers(bitqueens-qt PRIVATE
  <QAction> <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QWidget> <QtEvents>
  <filesystem> <optional> <ranges>)

function(bitqueens_gui_layer name)
  bitqueens_layer(${name} ${ARGN} Qt6::Widgets)
  target_precompile_headers(${name} REUSE_FROM bitqueens-qt)
  # By itself, an existing build would not run moc on a header that is new.
  file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
  set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
endfunction()

find_package(Cgif REQUIRED)

bitqueens_gui_layer(bitqueens-common FOLDERS common documents state USES bitqueens-course)
bitqueens_gui_layer(bitqueens-views FOLDERS views USES bitqueens-common)
bitqueens_gui_layer(bitqueens-export FOLDERS export USES bitqueens-views Qt6::Svg Cgif::Cgif)
bitqueens_gui_layer(bitqueens-modes FOLDERS modes USES bitqueens-export bitqueens-grader)
bitqueens_gui_layer(bitqueens-shell FOLDERS check shell USES bitqueens-modes)

add_executable(bitqueens WIN32 main.cpp)
target_link_libraries(bitqueens PRIVATE bitqueens-shell)
# On Windows, Qt compiles main with a definition that the shared header was made without.
if(NOT WIN32)
  target_precompile_headers(bitqueens REUSE_FROM bitqueens-qt)
endif()
target_compile_definitions(bitqueens PRIVATE BITQUEENS_VERSION="${PROJECT_VERSION}")

# The fonts are built in, so that the look does not depend on the machine's.
set(BITQUEENS_FONTS /usr/share/fonts /usr/local/share/fonts /Library/Fonts C:/Windows/Fonts
    CACHE STRING "Folders that are searched, at any depth, for the fonts to build in")
set(fonts "")
foreach(name Inter-Regular.otf Inter-Bold.otf DejaVuSans.ttf DejaVuSansMono.ttf
             DejaVuSansMono-Bold.ttf wqy-microhei.ttc)
  list(TRANSFORM BITQUEENS_FONTS APPEND /${name} OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files ${patterns})
  if(files)
    list(GET files 0 file)
    string(APPEND fonts "<file alias='fonts/${name}'>${file}</file>")
  else()
    message(WARNING "${name} is not under BITQUEENS_FONTS. A font of the system will stand in.")
  endif()
endforeach()
# The icon goes with them, since rcc fails on an empty list.
set(icon "<file alias='icons/bitqueens.png'>${PROJECT_SOURCE_DIR}/resources/icons/bitqueens.png</file>")
file(CONFIGURE OUTPUT fonts.qrc CONTENT "<RCC><qresource>${icon}${fonts}</qresource></RCC>")
qt_add_big_resources(font_objects ${CMAKE_CURRENT_BINARY_DIR}/fonts.qrc OPTIONS --no-compress)
target_sources(bitqueens-common PRIVATE ${font_objects})

qt_add_lrelease(bitqueens-common
  TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/bitqueens_zh_CN.ts
  QM_FILES_OUTPUT_VARIABLE translations
  OPTIONS -silent)
# The words of Qt's own buttons and dialogs.
find_file(QT_CHINESE qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH
          PATHS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} /usr/share/qt6/translations)
if(QT_CHINESE)
  configure_file(${QT_CHINESE} qtbase_zh_CN.qm COPYONLY)
  list(APPEND translations ${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm)
else()
  message(WARNING "Qt's translations are not installed. Its own buttons will stay in English.")
endif()
qt_add_resources(bitqueens-common translations
  PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.bqlesson)
qt_add_resources(bitqueens-modes lessons
  PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})

file(GLOB boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/*.in)
qt_add_resources(bitqueens-shell shell PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${boards})
