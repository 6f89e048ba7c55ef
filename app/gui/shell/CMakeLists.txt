list(TRANSFORM activities PREPEND bitqueens-)
bitqueens_gui_layer(bitqueens-shell ${activities} bitqueens-check-dialog)

file(GLOB boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/*.in)
qt_add_resources(bitqueens-shell shell PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${boards} ${PROJECT_SOURCE_DIR}/resources/icons/bitqueens.png)
