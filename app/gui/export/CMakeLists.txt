bitqueens_gui_layer(bitqueens-export bitqueens-render bitqueens-formats)
