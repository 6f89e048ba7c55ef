bitqueens_gui_layer(bitqueens-documents bitqueens-base)
