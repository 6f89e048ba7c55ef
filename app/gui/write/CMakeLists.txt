bitqueens_gui_layer(bitqueens-write bitqueens-stage)
