find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC coldtrail_grade PkgConfig::CMOCKA)

set(variables COLDTRAIL=$<TARGET_FILE:coldtrail> SOURCE_DIR=${PROJECT_SOURCE_DIR}
    BUILD_DIR=${PROJECT_BINARY_DIR}
    "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt'")

# Each FOLDER/NAME_test.c is a cmocka program, and each FOLDER/NAME_test.sh a script that is given
# the game as $COLDTRAIL. Both become the test FOLDER.NAME, labelled FOLDER.
function(add_tests folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*_test.c ${folder}/*_test.sh)
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    string(REGEX REPLACE "_test$" "" name ${folder}.${stem})
    if(file MATCHES "\\.c$")
      add_executable(${folder}_${stem} ${file})
      target_link_libraries(${folder}_${stem} PRIVATE test_support ${ARGN})
      add_test(NAME ${name} COMMAND ${folder}_${stem})
    else()
      add_test(NAME ${name} COMMAND bash ${file})
    endif()
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 180 ENVIRONMENT "${variables}")
  endforeach()
endfunction()

add_tests(unit)
add_tests(commands)
add_tests(slow)
set_tests_properties(slow.breakdown PROPERTIES TIMEOUT 600) # it builds a copy, and waits for hangs
if(COLDTRAIL_WINDOW)
  add_tests(window coldtrail_app)
  add_executable(chase ${PROJECT_SOURCE_DIR}/docs/examples/chase.c)
  target_link_libraries(chase PRIVATE coldtrail::agent PkgConfig::SDL)
endif()

add_subdirectory(replays)
add_subdirectory(solver)
add_subdirectory(sampler EXCLUDE_FROM_ALL)
add_subdirectory(bench)
add_subdirectory(fuzz)
