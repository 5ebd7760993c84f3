cmake_minimum_required(VERSION 3.21)

# Inside another project, by FetchContent or add_subdirectory, there are only the libraries. No
# version is given there, because a host that has none would take it for its own.
if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(coldtrail LANGUAGES C)
  include(src/libraries.cmake)
  return()
endif()

project(coldtrail VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "A stealth game in which you see, and spoil, every guard's A* plan")

option(COLDTRAIL_WINDOW "Build the commands that draw (needs SDL2)" ON)
option(COLDTRAIL_WERROR "Treat warnings in src/ as errors" OFF)
option(COLDTRAIL_FUZZ "Build the fuzz targets with libFuzzer (needs clang)" OFF)
option(BUILD_TESTING "Build the tests (needs cmocka)" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_FILE_OFFSET_BITS=64) # or a 32-bit build cannot list most folders
if(COLDTRAIL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(src)
include(src/install.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
else()
  add_subdirectory(tests/solver EXCLUDE_FROM_ALL)
endif()
