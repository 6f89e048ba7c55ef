# The manual, the manual pages, the help and the completions, checked against the programs.
if(NOT UNIX OR CMAKE_CROSSCOMPILING OR BITQUEENS_SANITIZE)
  return()
endif()
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

function(docs_test name script)
  add_test(NAME Docs.${name}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(Docs.${name} PROPERTIES ENVIRONMENT
    "BITQUEENS=$<TARGET_FILE:bitqueens>;BITQUEENS_CLI=$<TARGET_FILE:bitqueens-cli>")
endfunction()

docs_test(ExamplesInTheManualRun check_examples.py markdown)
docs_test(ExamplesInTheManPagesRun check_examples.py man)
docs_test(ExamplesInTheHelpRun check_examples.py help)
docs_test(LinksResolve check_links.py)
docs_test(TheManualHasEveryOption check_options.py)
docs_test(BashCompletes check_completion.py ${PROJECT_BINARY_DIR}/manuals)
