bitqueens_gui_layer(bitqueens-model bitqueens-teach bitqueens-formats)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.bqlesson)
qt_add_resources(bitqueens-model lessons
  PREFIX /lessons BASE ${PROJECT_SOURCE_DIR}/resources/lessons FILES ${lessons})

file(GLOB boards CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/boards/*.in)
qt_add_resources(bitqueens-model boards
  PREFIX /boards BASE ${PROJECT_SOURCE_DIR}/resources/boards FILES ${boards})
