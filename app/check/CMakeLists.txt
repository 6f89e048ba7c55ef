bitqueens_layer(bitqueens-check USES bitqueens-formats)
