bitqueens_gui_layer(bitqueens-headless bitqueens-export)
