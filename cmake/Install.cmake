# Installs the library and the files that find it. Each program installs itself. No path is written
# into a file, so an installation can be moved.

include(CMakePackageConfigHelpers)

set_target_properties(cruxel_shared PROPERTIES EXPORT_NAME cruxel)
set_target_properties(cruxel_static PROPERTIES EXPORT_NAME static)
install(TARGETS cruxel_shared cruxel_static EXPORT cruxel-targets)
install(DIRECTORY include/cruxel TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cruxel)
write_basic_package_version_file(cruxel-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT cruxel-targets NAMESPACE cruxel:: DESTINATION ${package_folder})
install(FILES packaging/cruxel-config.cmake ${PROJECT_BINARY_DIR}/cruxel-config-version.cmake
  DESTINATION ${package_folder})

file(RELATIVE_PATH includes_from_libraries
  ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN DEPENDENCIES_STATIC_LDFLAGS " " private_libraries)
configure_file(packaging/cruxel.pc.in cruxel.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/cruxel.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC)
