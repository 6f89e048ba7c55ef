find_package(hwy CONFIG REQUIRED)

bitqueens_tests(core-tests GTest::gtest_main hwy::hwy)
# The counter's parts are tested through their own headers too.
target_include_directories(core-tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
