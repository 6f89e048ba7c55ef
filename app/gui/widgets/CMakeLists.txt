bitqueens_gui_layer(bitqueens-widgets bitqueens-model bitqueens-paint bitqueens-export)

qt_add_resources(bitqueens-widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/icons/bitqueens.png)
