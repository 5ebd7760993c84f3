# `cmake --build DIR --target solve` plays every level again and records the runs that
# tests/replays/levels keeps.
add_executable(solver solver.c estimate.c)
target_link_libraries(solver PRIVATE test_support)

add_custom_target(solve)
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.txt)
foreach(level IN LISTS levels)
  cmake_path(GET level STEM name)
  set(run ${PROJECT_SOURCE_DIR}/tests/replays/levels/${name}.replay)
  add_custom_target(solve-${name} VERBATIM
    COMMAND solver ${name} > ${name}.inputs
    COMMAND coldtrail sim ${name} --inputs ${name}.inputs --ticks 20000 --record ${run} > ${name}.log)
  add_dependencies(solve solve-${name})
  add_test(NAME levels.${name} COMMAND coldtrail verify ${run})
  set_tests_properties(levels.${name} PROPERTIES LABELS levels)
endforeach()

add_executable(winning_runs_test winning_runs_test.c)
target_link_libraries(winning_runs_test PRIVATE test_support)
add_test(NAME levels.winning_runs COMMAND winning_runs_test)
set_tests_properties(levels.winning_runs PROPERTIES LABELS levels)
