# Installs the library, then builds and runs the example of PAGE against that copy alone.
function(run)
  execute_process(COMMAND ${ARGV} WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect what found wanted)
  if(NOT found STREQUAL wanted)
    message(FATAL_ERROR "${what}: expected\n${wanted}\nbut found\n${found}")
  endif()
endfunction()

function(code_block language result)
  file(READ ${PAGE} page)
  string(REGEX MATCH "```${language}\n([^`]*)```" _ "${page}")
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK})
run(${CMAKE_COMMAND} --install ${BUILD} --component development --prefix ${WORK}/prefix)
file(GLOB headers RELATIVE ${WORK}/prefix/include/bitqueens ${WORK}/prefix/include/bitqueens/*)
expect("The installed headers" "${headers}" "bits.h;board.h;count.h;search.h")

code_block(cmake project)
code_block(cpp program)
file(WRITE ${WORK}/CMakeLists.txt "${project}")
file(WRITE ${WORK}/main.cpp "${program}")
run(${CMAKE_COMMAND} -S . -B build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${WORK}/prefix)
run(${CMAKE_COMMAND} --build build)

code_block(text shown)
execute_process(COMMAND ${WORK}/build/example OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
expect("The example's output" "${printed}" "${shown}")
