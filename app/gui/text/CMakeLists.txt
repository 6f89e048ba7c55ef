bitqueens_gui_layer(bitqueens-text bitqueens-teach)

qt_add_lrelease(bitqueens-text
  TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/bitqueens_zh_CN.ts
  QM_FILES_OUTPUT_VARIABLE translations
  OPTIONS -silent)
# The words of Qt's own buttons and dialogs.
find_file(QT_CHINESE qtbase_zh_CN.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/qt6/translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
configure_file(${QT_CHINESE} qtbase_zh_CN.qm COPYONLY)
list(APPEND translations ${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm)
qt_add_resources(bitqueens-text translations
  PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
