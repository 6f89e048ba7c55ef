# A sanitized library would need the same flags in the program that links it.
if(NOT BITQUEENS_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME Library.IsFoundAndUsedOutsideTheTree COMMAND ${CMAKE_COMMAND}
           -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
           -DPAGE=${PROJECT_SOURCE_DIR}/docs/library.md -DGENERATOR=${CMAKE_GENERATOR}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/use_library.cmake)
endif()
