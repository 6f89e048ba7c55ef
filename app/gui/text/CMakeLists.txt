bitqueens_gui_layer(bitqueens-text bitqueens-teach)

qt_add_lrelease(bitqueens-text
  TS_FILES ${PROJECT_SOURCE_DIR}/resources/translations/bitqueens_zh_CN.ts
  QM_FILES_OUTPUT_VARIABLE translations
  OPTIONS -silent)
qt_add_resources(bitqueens-text translations
  PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
