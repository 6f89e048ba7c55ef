find_package(Qt6 REQUIRED COMPONENTS Test)
bitqueens_tests(gui-tests bitqueens-shell bitqueens-commands Qt6::Test)
target_precompile_headers(gui-tests PRIVATE <QtWidgets> <QTest>)
target_compile_definitions(gui-tests PRIVATE
  LUPDATE="$<TARGET_FILE:Qt6::lupdate>" SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BITQUEENS_BY_NAME="$<TARGET_FILE:by-name>")
add_dependencies(gui-tests bitqueens by-name)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  # Without -noreset, the server restarts when the last window is killed, and refuses the next.
  add_test(NAME Recovery.TheRealProgramIsKilledAndStartedAgain
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x1024x24 -noreset"
            python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/kill_and_recover.py $<TARGET_FILE:bitqueens>)
endif()
