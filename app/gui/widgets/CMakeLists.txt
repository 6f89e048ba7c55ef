bitqueens_gui_layer(bitqueens-widgets bitqueens-model bitqueens-render bitqueens-export)
