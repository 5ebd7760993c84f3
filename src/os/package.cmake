# The manual page, the copyright file, and the packages that `cpack` makes.
if(TARGET manual)
  install(FILES ${PROJECT_BINARY_DIR}/coldtrail.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

# The font is compiled in, so its licence travels with the program.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE copyright)
set(font_licence /usr/share/doc/fonts-dejavu-core/copyright)
if(COLDTRAIL_WINDOW AND EXISTS ${font_licence})
  file(READ ${font_licence} terms)
  string(REGEX REPLACE "\nFiles: debian/.*" "" terms "${terms}")
  string(APPEND copyright "\nThe program contains the font DejaVu Sans Mono:\n\n${terms}")
endif()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

# A .deb must have an address. DEBEMAIL is where Debian's own tools look for the packager's.
set(address "$ENV{DEBEMAIL}")
if(NOT address)
  set(address noreply@example.org)
endif()
set(COLDTRAIL_MAINTAINER "The Cold Trail developers <${address}>" CACHE STRING
    "Who answers for the .deb, as NAME <ADDRESS>")
set(CPACK_GENERATOR TGZ DEB)
# Debian wants the manual and the changelog compressed. This runs on the files about to be packed.
file(WRITE ${PROJECT_BINARY_DIR}/compress.cmake [[
if(CPACK_GENERATOR STREQUAL DEB)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  file(RENAME ${share}/doc/coldtrail/CHANGELOG.md ${share}/doc/coldtrail/changelog)
  file(REMOVE ${share}/doc/coldtrail/LICENSE)
  execute_process(COMMAND gzip -9n ${share}/man/man1/coldtrail.1 ${share}/doc/coldtrail/changelog
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
]])
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_BINARY_DIR}/compress.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${COLDTRAIL_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "stealth game in which you see, and spoil, every guard's A* plan")
set(CPACK_PACKAGE_DESCRIPTION "Guards patrol, chase and flee along cached paths that the player can see.
Includes a search lab, a level editor, headless regression replays, and the
search as a C library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # needs dpkg-dev and file
include(CPack)
