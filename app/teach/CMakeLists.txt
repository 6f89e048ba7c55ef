bitqueens_layer(bitqueens-teach USES bitqueens::core)
