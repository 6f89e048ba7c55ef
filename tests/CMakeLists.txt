# A cross build has brought its own.
if(NOT TARGET GTest::gtest)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)

add_subdirectory(support)

add_custom_target(test-programs)

# Long walks over code that shorter tests reach too. They would double the sanitizers' time.
set(unsanitized_tests
    Presenting.EachClickerTakesTheWholeCourseThereAndBack */PresentingTheCourse.*
    */Course.IsTakenToItsEnd*/english OwnNames.FollowThroughTheCourse OtherTasks.TablesOfNumbers*
    Estimate.ItsIntervalCoversTheTruthAsOftenAsItSays CountParts.AreOfAboutEqualSize
    Pose.TheDrawnBitsAreThe* */SeededSlips.* CourseProgram.* CopiedProgram.*)
if(BITQUEENS_SANITIZE STREQUAL "thread")
  # This sanitizer aborts when QProcess starts a program.
  list(APPEND unsanitized_tests PictureCommand.* Chinese.HasEveryString
       Worksheets.ASeedFills* Worksheets.OnlyTheKey* Worksheets.HoldLines*
       BitTricks.TheTrickOnShowGoesOnPaper)
  # And these are slow, with no threads but those that other tests start.
  list(APPEND unsanitized_tests Highway/* BoardForms.* Presenting.* */Course.IsTakenToItsEnd*
       Pose.* Recovering.BringsBackALessonAtItsLimits AddingAScene.AHugeText*
       Estimate.IsWithinFivePercent* MarkAClass.HandsAFailingProgramToWrite)
endif()
list(JOIN unsanitized_tests ":" unsanitized_tests)

# One test program from every source in the calling folder.
function(bitqueens_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  bitqueens_batch_sources(${name})
  add_dependencies(test-programs ${name})
  target_link_libraries(${name} PRIVATE bitqueens-test-support ${ARGN})
  target_precompile_headers(${name} PRIVATE <gtest/gtest.h> <gmock/gmock.h>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(NOT MSVC)
    # Optimising test code costs far more time than it saves.
    target_compile_options(${name} PRIVATE -O0)
  endif()
  if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Wine is slow to start a process, so one runs all the tests.
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  elseif(BITQUEENS_SANITIZE)
    # So are the sanitizers. Several processes share the tests, to keep every core busy.
    foreach(shard RANGE 7)
      add_test(NAME ${name}/${shard} COMMAND ${name} --gtest_filter=-${unsanitized_tests})
      set_tests_properties(${name}/${shard} PROPERTIES LABELS ${name}
                           ENVIRONMENT "GTEST_TOTAL_SHARDS=8;GTEST_SHARD_INDEX=${shard}")
    endforeach()
  else()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name})
  endif()
endfunction()

add_subdirectory(core)
add_subdirectory(cli)
# Under qemu, a program cannot start another.
if(WIN32 OR NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(program)
  add_subdirectory(course)
  add_subdirectory(grader)
endif()
# These start compilers, or need libraries that a cross build lacks.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(lint)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
  add_subdirectory(install)
endif()
if(BITQUEENS_GUI)
  add_subdirectory(gui)
  add_subdirectory(docs)
endif()
