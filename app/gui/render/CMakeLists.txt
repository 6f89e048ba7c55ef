bitqueens_gui_layer(bitqueens-render bitqueens-teach bitqueens-text)
