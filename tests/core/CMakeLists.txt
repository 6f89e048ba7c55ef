find_package(hwy CONFIG REQUIRED)

bitqueens_tests(core-tests GTest::gtest_main hwy::hwy)
