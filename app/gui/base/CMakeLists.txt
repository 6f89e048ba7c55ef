bitqueens_gui_layer(bitqueens-base bitqueens-paint bitqueens-formats)
