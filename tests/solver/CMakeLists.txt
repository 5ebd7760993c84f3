# The model players, which the benchmark and the levels' tests share with the solver.
add_library(models STATIC beam.c blind.c compass.c lairs.c models.c)
target_include_directories(models PUBLIC ..)
target_link_libraries(models PUBLIC coldtrail_formats)
add_executable(solver solver.c)
target_link_libraries(solver PRIVATE models)

# `cmake --build DIR --target solve` plays every level again and records the runs that
# tests/replays/levels keeps. The target solve-N-NAME does one level.
add_custom_target(solve)
set(kept ${PROJECT_SOURCE_DIR}/tests/replays/levels)
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.txt)
foreach(level IN LISTS levels)
  cmake_path(GET level STEM name)
  set(runs ${kept}/${name}.replay ${kept}/challenges/${name}.replay)
  add_custom_target(solve-${name} VERBATIM COMMAND solver ${name} ${runs}
                                           COMMAND coldtrail bless ${runs})
  add_dependencies(solve solve-${name})
  if(TARGET test_support)
    add_test(NAME levels.${name} COMMAND coldtrail verify ${runs})
    set_tests_properties(levels.${name} PROPERTIES LABELS levels)
  endif()
endforeach()

# The title screen plays one of them.
add_custom_command(TARGET solve-13-double POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy ${kept}/challenges/13-double.replay
          ${PROJECT_SOURCE_DIR}/assets/title.replay)

if(TARGET test_support)
  target_link_libraries(test_support PUBLIC models)
  add_executable(winning_runs_test winning_runs_test.c)
  target_link_libraries(winning_runs_test PRIVATE test_support)
  add_test(NAME levels.winning_runs COMMAND winning_runs_test)
  set_tests_properties(levels.winning_runs PROPERTIES LABELS levels)
endif()
