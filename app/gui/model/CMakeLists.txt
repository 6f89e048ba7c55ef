bitqueens_gui_layer(bitqueens-model bitqueens-teach bitqueens-formats)
