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

# The copyright file has our licence, then the notices of all that the programs contain.
set(copyright "")
file(GLOB word_list_notices data/*LICENSE* data/*NOTICE* data/*[Cc]opyright*)
foreach(notice LICENSE packaging/notices.txt ${word_list_notices})
  file(READ ${notice} text)
  string(APPEND copyright "${text}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notice})
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples TYPE DOC)
