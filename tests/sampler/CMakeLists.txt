# `cmake --build DIR --target sample` chooses the games in tests/replays/sample afresh. The sampler
# has its own copy of the rules, compiled to report what they do.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE rules CONFIGURE_DEPENDS ${src}/path/*.c ${src}/agent/*.c ${src}/sim/*.c)
set_source_files_properties(${rules} PROPERTIES
  COMPILE_OPTIONS "-O1;-fno-lto;-fsanitize-coverage=trace-pc,trace-cmp")
add_executable(sampler sampler.c probes.c ${rules})
target_link_libraries(sampler PRIVATE coldtrail_grade)

set(kept ${PROJECT_SOURCE_DIR}/tests/replays/sample)
add_custom_target(sample VERBATIM COMMAND ${CMAKE_COMMAND} -E rm -rf ${kept}
                                  COMMAND ${CMAKE_COMMAND} -E make_directory ${kept}
                                  COMMAND sampler ${kept})
