bitqueens_gui_layer(bitqueens-stage bitqueens-documents bitqueens-export)
