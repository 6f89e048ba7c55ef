bitqueens_gui_layer(bitqueens-lessons bitqueens-stage)

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.bqlesson)
qt_add_resources(bitqueens-lessons lessons
  PREFIX /lessons BASE ${PROJECT_SOURCE_DIR}/resources/lessons FILES ${lessons})
