# Builds chase.c against an installed Cold Trail. Copy both files to start a game of your own.
cmake_minimum_required(VERSION 3.21)
project(chase C)

find_package(coldtrail REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)

add_executable(chase chase.c)
target_link_libraries(chase PRIVATE coldtrail::agent $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main>
                      SDL2::SDL2)
