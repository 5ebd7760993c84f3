# The libraries that read other programs' maps. A build leaves out each format whose libraries it
# cannot find, or all of them with -DCOLDTRAIL_MAP_LIBRARIES=OFF.
option(COLDTRAIL_MAP_LIBRARIES "Read Tiled, LDtk and PNG maps, if their libraries are found" ON)
find_package(PkgConfig QUIET)

# Defines COLDTRAIL_NAME as 1 and links the packages, or as 0 and leaves out the files.
function(map_feature name what)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "PACKAGES;FILES")
  set(found FALSE)
  if(COLDTRAIL_MAP_LIBRARIES AND PKG_CONFIG_FOUND)
    pkg_check_modules(MAP_${name} QUIET IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
    set(found ${MAP_${name}_FOUND})
  endif()
  target_compile_definitions(coldtrail_formats PUBLIC COLDTRAIL_${name}=$<BOOL:${found}>)
  if(found)
    target_link_libraries(coldtrail_formats PUBLIC PkgConfig::MAP_${name} m)
  else()
    set_source_files_properties(${ARG_FILES} PROPERTIES HEADER_FILE_ONLY ON)
    list(JOIN ARG_PACKAGES ", " packages)
    message(STATUS "This build will not read ${what} (needs ${packages})")
  endif()
endfunction()

file(GLOB editors CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/map/editors/*.c)
map_feature(EDITORS "Tiled and LDtk maps" PACKAGES expat libcjson zlib FILES ${editors})
map_feature(ZSTD "Tiled layers packed with zstd" PACKAGES libzstd)
map_feature(PICTURES "PNG maps" PACKAGES libpng FILES ${CMAKE_CURRENT_LIST_DIR}/map/picture.c)
