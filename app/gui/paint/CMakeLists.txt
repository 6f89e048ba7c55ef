bitqueens_gui_layer(bitqueens-paint bitqueens-teach bitqueens-text)

# The fonts are built in, so that the look does not depend on the machine's.
set(fonts "")
foreach(name Inter-Regular.otf Inter-Bold.otf DejaVuSans.ttf DejaVuSansMono.ttf
             DejaVuSansMono-Bold.ttf wqy-microhei.ttc)
  find_file(FONT_${name} ${name} PATHS /usr/share/fonts REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATH_SUFFIXES opentype/inter truetype/dejavu truetype/wqy)
  string(APPEND fonts "<file alias='fonts/${name}'>${FONT_${name}}</file>")
endforeach()
file(CONFIGURE OUTPUT fonts.qrc CONTENT "<RCC><qresource>${fonts}</qresource></RCC>")
qt_add_big_resources(font_objects ${CMAKE_CURRENT_BINARY_DIR}/fonts.qrc OPTIONS --no-compress)
target_sources(bitqueens-paint PRIVATE ${font_objects})
