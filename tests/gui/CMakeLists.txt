find_package(Qt6 REQUIRED COMPONENTS Test)
bitqueens_tests(gui-tests bitqueens-widgets Qt6::Test)
target_precompile_headers(gui-tests PRIVATE <QtWidgets> <QTest>)
set_target_properties(gui-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
target_compile_definitions(gui-tests PRIVATE
  LUPDATE="$<TARGET_FILE:Qt6::lupdate>" SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(gui-tests bitqueens)
