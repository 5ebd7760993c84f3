add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    $<$<BOOL:${COLDTRAIL_WERROR}>:-Werror>)
if(MINGW)
  add_compile_options(-Wno-float-conversion) # its own isfinite() sets that off
endif()

# One library per folder, linked to the folders that it may include.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(coldtrail_${name} STATIC ${sources})
  target_include_directories(coldtrail_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_libraries(coldtrail_${name} PUBLIC ${ARGN})
endfunction()

# Compiles files into `target` as `const Asset symbol[]`, each named by its path below `root`.
function(embed target symbol root)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  add_custom_command(OUTPUT ${source} DEPENDS embed.cmake ${ARGN} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DROOT=${root} "-DFILES=${ARGN}" -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  target_sources(${target} PRIVATE ${source})
endfunction()

add_layer(base)
add_layer(os coldtrail_base)
include(libraries.cmake)
add_layer(sim coldtrail_agent coldtrail_base)
add_layer(formats coldtrail_sim coldtrail_os)
add_layer(replay coldtrail_formats)
add_layer(report coldtrail_replay m)
add_layer(grade coldtrail_report)
# What a folder needs from outside the project is said beside its code.
include(formats/libraries.cmake OPTIONAL)

file(GLOB_RECURSE data CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.txt
     ${PROJECT_SOURCE_DIR}/assets/*.replay ${PROJECT_SOURCE_DIR}/maps/*.txt
     ${PROJECT_SOURCE_DIR}/maps/*.list)
embed(coldtrail_base data_assets ${PROJECT_SOURCE_DIR} ${data})

file(GLOB commands CONFIGURE_DEPENDS cli/*.c cli/commands/*.c)
if(COLDTRAIL_WINDOW)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf)
  pkg_check_modules(SDL_IMAGE IMPORTED_TARGET GLOBAL SDL2_image)
  include(os/font.cmake)
  add_layer(gfx coldtrail_os PkgConfig::SDL m)
  add_layer(view coldtrail_gfx coldtrail_grade)
  add_layer(app coldtrail_view)
  cmake_path(GET COLDTRAIL_FONT PARENT_PATH font_folder)
  cmake_path(GET COLDTRAIL_FONT STEM font_name)
  file(GLOB bold_font ${font_folder}/${font_name}-Bold.ttf)
  embed(coldtrail_gfx font_assets ${font_folder} ${COLDTRAIL_FONT} ${bold_font})
  if(SDL_IMAGE_FOUND)
    target_link_libraries(coldtrail_gfx PUBLIC PkgConfig::SDL_IMAGE)
  endif()
  target_compile_definitions(coldtrail_gfx PUBLIC COLDTRAIL_PNG=$<BOOL:${SDL_IMAGE_FOUND}>)
  file(GLOB window_commands CONFIGURE_DEPENDS cli/window/*.c)
  set(top_layer coldtrail_app)
else()
  set(top_layer coldtrail_grade)
endif()

add_executable(coldtrail ${commands} ${window_commands})
target_link_libraries(coldtrail PRIVATE ${top_layer})
target_compile_definitions(coldtrail PRIVATE COLDTRAIL_VERSION="${PROJECT_VERSION}"
                           COLDTRAIL_WINDOW=$<BOOL:${COLDTRAIL_WINDOW}>)
set_target_properties(coldtrail PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(os/platform.cmake OPTIONAL)
