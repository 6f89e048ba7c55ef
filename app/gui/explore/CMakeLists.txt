bitqueens_gui_layer(bitqueens-explore bitqueens-stage)
