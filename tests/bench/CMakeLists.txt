# Each NAME_bench.c is a program. The target `bench` builds them all into bench/ in the build
# folder, and `./run bench [DIR]` then runs each in turn with DIR as its argument.
add_library(bench_support STATIC EXCLUDE_FROM_ALL bench.c)
target_link_libraries(bench_support PUBLIC test_support $<TARGET_NAME_IF_EXISTS:coldtrail_app>)
target_compile_definitions(bench_support PUBLIC COLDTRAIL_PROGRAM="$<TARGET_FILE:coldtrail>"
                           COLDTRAIL_WINDOW=$<BOOL:${COLDTRAIL_WINDOW}>)

add_custom_target(bench)
add_dependencies(bench coldtrail)
file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.c)
if(NOT COLDTRAIL_WINDOW)
  list(FILTER benchmarks EXCLUDE REGEX "/(editor|frame|lab|screens)_bench\\.c$")
endif()
pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod)
if(NOT TCOD_FOUND)
  list(FILTER benchmarks EXCLUDE REGEX "/search_bench\\.c$")
  add_custom_command(TARGET bench POST_BUILD
                     COMMAND ${CMAKE_COMMAND} -E echo "search_bench is left out: it needs libtcod")
endif()
foreach(file IN LISTS benchmarks)
  cmake_path(GET file STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${file})
  target_link_libraries(${name} PRIVATE bench_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
  add_dependencies(bench ${name})
endforeach()

target_sources(change_bench PRIVATE search/boards.c)
target_sources(matrix_bench PRIVATE search/boards.c)
if(TCOD_FOUND)
  target_sources(search_bench PRIVATE search/boards.c search/rival.c)
  target_link_libraries(search_bench PRIVATE PkgConfig::TCOD)
endif()
