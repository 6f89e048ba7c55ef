bitqueens_gui_layer(bitqueens-watch bitqueens-stage)
