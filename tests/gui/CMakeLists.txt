find_package(Qt6 REQUIRED COMPONENTS Test)
bitqueens_tests(gui-tests bitqueens-widgets Qt6::Test)
target_precompile_headers(gui-tests PRIVATE <QtWidgets> <QTest>)
