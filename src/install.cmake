# What `cmake --install` and `cpack` deliver: the game, and its two libraries.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS coldtrail)
# The program prints its own manual page, so a build for another machine has none.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT coldtrail.1 COMMAND coldtrail help --man > coldtrail.1 DEPENDS coldtrail)
  add_custom_target(manual ALL DEPENDS coldtrail.1)
endif()
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
if(COLDTRAIL_WINDOW)
  install(FILES assets/coldtrail.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES assets/coldtrail.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# The libraries, for find_package(coldtrail) and for pkg-config. Both still work if the whole
# prefix is moved.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/coldtrail)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/coldtrail)
install(TARGETS coldtrail_path coldtrail_agent EXPORT coldtrail INCLUDES DESTINATION ${headers})
get_directory_property(public_headers DIRECTORY src DEFINITION public_headers)
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES src/${header} DESTINATION ${headers}/${folder})
endforeach()
file(RELATIVE_PATH lib_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR}/coldtrail)
configure_file(src/coldtrail.pc.in coldtrail.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/coldtrail.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(EXPORT coldtrail NAMESPACE coldtrail:: FILE coldtrailConfig.cmake DESTINATION ${package})
write_basic_package_version_file(coldtrailConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/coldtrailConfigVersion.cmake DESTINATION ${package})

include(src/os/package.cmake)
