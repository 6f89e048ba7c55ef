bitqueens_tests(teach-tests bitqueens-teach GTest::gtest_main)
