# CPack runs this on the staged files: it adds what Debian wants and a plain install does not.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(COPY ${CPACK_BITQUEENS_DEB_DOCS}/ DESTINATION ${share}/doc/bitqueens)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../built-in-packages.txt packages)
file(MAKE_DIRECTORY ${share}/doc/bitqueens/built-in)
foreach(package IN LISTS packages)
  file(COPY_FILE /usr/share/doc/${package}/copyright ${share}/doc/bitqueens/built-in/${package}.txt)
endforeach()
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(GLOB manuals ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${manuals} ${share}/doc/bitqueens/changelog
                COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask of the checkout was.
execute_process(COMMAND chmod -R u+w,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr
                COMMAND_ERROR_IS_FATAL ANY)
