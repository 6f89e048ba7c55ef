find_package(Qt6 REQUIRED COMPONENTS Test)
bitqueens_tests(gui-tests bitqueens-widgets Qt6::Test)
target_precompile_headers(gui-tests PRIVATE <QtWidgets> <QTest>)
set_source_files_properties(translation_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "LUPDATE=\"$<TARGET_FILE:Qt6::lupdate>\";SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
add_dependencies(gui-tests bitqueens)
