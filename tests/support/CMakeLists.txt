bitqueens_layer(bitqueens-test-support FOLDERS . USES bitqueens::core GTest::gtest GTest::gmock)
target_include_directories(bitqueens-test-support PUBLIC ..)
