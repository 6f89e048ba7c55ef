# What a Unix desktop looks for: the menu entry and its icon.
set(data ${CMAKE_INSTALL_DATADIR})
set(id org.bitqueens.bitqueens)

if(BITQUEENS_GUI)
  set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
  install(FILES ${icons}/bitqueens.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  install(FILES ${icons}/bitqueens.png DESTINATION ${data}/icons/hicolor/256x256/apps)
  install(FILES linux/${id}.desktop DESTINATION ${data}/applications)
  install(FILES linux/${id}.metainfo.xml DESTINATION ${data}/metainfo)
  install(FILES linux/${id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${id}.xml)
endif()
