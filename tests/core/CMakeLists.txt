bitqueens_tests(core-tests GTest::gtest_main)
