bitqueens_gui_layer(bitqueens-text bitqueens::core)
