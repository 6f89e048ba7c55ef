bitqueens_layer(bitqueens-test-support USES bitqueens::core GTest::gtest GTest::gmock)
