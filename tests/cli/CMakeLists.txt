find_package(nlohmann_json 3 REQUIRED)

bitqueens_tests(cli-tests bitqueens-commands nlohmann_json::nlohmann_json GTest::gtest_main)
add_dependencies(cli-tests bitqueens-cli)

set(program $<TARGET_FILE:bitqueens-cli>)
if(CMAKE_CROSSCOMPILING_EMULATOR AND NOT WIN32)
  # The tests start it from this machine's own shell.
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT emulated-cli CONTENT "#!/bin/sh\nexec ${emulator} '${program}' \"$@\"\n"
       FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  set(program ${CMAKE_CURRENT_BINARY_DIR}/emulated-cli)
endif()
target_compile_definitions(cli-tests PRIVATE
                           BITQUEENS_CLI="${program}"
                           BITQUEENS_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
