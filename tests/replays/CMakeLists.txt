# Each NAME.replay here is the test replays.NAME.
file(GLOB replays CONFIGURE_DEPENDS *.replay)
foreach(file IN LISTS replays)
  cmake_path(GET file STEM name)
  add_test(NAME replays.${name} COMMAND coldtrail verify ${file})
  set_tests_properties(replays.${name} PROPERTIES LABELS replays TIMEOUT 60)
endforeach()

add_test(NAME replays.sample COMMAND coldtrail verify ${CMAKE_CURRENT_SOURCE_DIR}/sample)
set_tests_properties(replays.sample PROPERTIES LABELS replays TIMEOUT 60)
