bitqueens_gui_layer(bitqueens-check-dialog bitqueens-documents bitqueens-check)
