# The manifest, the version and the icon of coldtrail.exe.
find_program(RSVG_CONVERT rsvg-convert)
find_program(ICOTOOL icotool)
if(RSVG_CONVERT AND ICOTOOL)
  set(icon ${CMAKE_CURRENT_BINARY_DIR}/icon)
  foreach(side 16 32 48 256)
    execute_process(COMMAND ${RSVG_CONVERT} -w ${side} -o ${icon}-${side}.png
                            ${PROJECT_SOURCE_DIR}/assets/coldtrail.svg COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  execute_process(COMMAND ${ICOTOOL} -c -o ${icon}.ico ${icon}-16.png ${icon}-32.png ${icon}-48.png
                          -r ${icon}-256.png COMMAND_ERROR_IS_FATAL ANY)
  set(icon_resource "1 ICON \"${icon}.ico\"")
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/coldtrail.rc.in coldtrail.rc @ONLY)
target_sources(coldtrail PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/coldtrail.rc)

# SDL's packages would rename main() and take the console away: see process.c.
if(TARGET PkgConfig::SDL)
  foreach(target IN ITEMS PkgConfig::SDL PkgConfig::SDL_IMAGE)
    foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_OPTIONS INTERFACE_LINK_LIBRARIES)
      if(TARGET ${target})
        get_property(values TARGET ${target} PROPERTY ${property})
        list(FILTER values EXCLUDE REGEX "SDL_main|SDL2main|-mwindows")
        set_property(TARGET ${target} PROPERTY ${property} ${values})
      endif()
    endforeach()
  endforeach()
  target_compile_definitions(coldtrail_gfx PUBLIC SDL_MAIN_HANDLED)
endif()
