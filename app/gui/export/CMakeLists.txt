find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

bitqueens_gui_layer(bitqueens-export bitqueens-paint bitqueens-formats)
target_include_directories(bitqueens-export SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(bitqueens-export PRIVATE Qt6::Svg ${CGIF_LIBRARY})
