# Each program's icon, version and manifest.
enable_language(RC)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/bitqueens.ico)
set(description_of_bitqueens "BitQueens")
set(description_of_bitqueens-cli "BitQueens command line")

foreach(program IN LISTS programs)
  set(description ${description_of_${program}})
  set(manifest ${CMAKE_CURRENT_BINARY_DIR}/${program}.manifest)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  configure_file(windows/program.manifest.in ${manifest} @ONLY)
  configure_file(windows/program.rc.in ${script} @ONLY)
  target_sources(${program} PRIVATE ${script})
  set_source_files_properties(${script} TARGET_DIRECTORY ${program}
                              PROPERTIES OBJECT_DEPENDS "${manifest};${icon}")
  if(MSVC)
    target_link_options(${program} PRIVATE /MANIFEST:NO)
  endif()
endforeach()

if(MINGW)
  # One file, to copy anywhere.
  target_link_options(bitqueens-cli PRIVATE -static)
endif()
