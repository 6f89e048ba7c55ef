# The man pages and the completions, generated from the programs' option tables.
set(templates ${CMAKE_CURRENT_LIST_DIR})
set(manuals ${PROJECT_BINARY_DIR}/manuals)

add_executable(generate-manuals ${templates}/generate.cpp)
target_link_libraries(generate-manuals PRIVATE bitqueens-commands)
set_target_properties(generate-manuals PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(generated bitqueens.1 bitqueens.bash _bitqueens
              bitqueens-cli.1 bitqueens-cli.bash _bitqueens-cli)
list(TRANSFORM generated PREPEND ${manuals}/)
add_custom_command(OUTPUT ${generated}
  COMMAND generate-manuals ${templates} ${manuals}
  DEPENDS generate-manuals ${templates}/bitqueens.1.in ${templates}/bitqueens-cli.1.in
  VERBATIM)
add_custom_target(bitqueens-manuals DEPENDS ${generated})
# Whoever builds only the programs can then install them.
add_dependencies(bitqueens-cli bitqueens-manuals)

set(data ${CMAKE_INSTALL_DATADIR})
foreach(program IN LISTS programs)
  install(FILES ${manuals}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manuals}/${program}.bash DESTINATION ${data}/bash-completion/completions
          RENAME ${program})
  install(FILES ${manuals}/_${program} DESTINATION ${data}/zsh/site-functions)
endforeach()
