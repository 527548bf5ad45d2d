# What the command and the DLL need on Windows, and the target `zip`, which leaves them in dist/.

set(packaging ${PROJECT_SOURCE_DIR}/packaging/windows)

# The stack is as large as on Linux, in place of 1 MB.
target_sources(cruxel PRIVATE ${packaging}/cruxel.rc)
set_source_files_properties(${packaging}/cruxel.rc TARGET_DIRECTORY cruxel PROPERTIES
  OBJECT_DEPENDS ${packaging}/cruxel.manifest INCLUDE_DIRECTORIES ${packaging})
target_link_options(cruxel PRIVATE -Wl,--stack,8388608 $<$<CONFIG:Release>:-s>)

# Windows has no visibility, so the DLL exports by name.
file(CONFIGURE OUTPUT exports.map CONTENT "{ global: cruxel_*; local: *; };")
target_link_options(cruxel_shared PRIVATE -Wl,--version-script=${PROJECT_BINARY_DIR}/exports.map
  -Wl,--output-def,${PROJECT_BINARY_DIR}/cruxel.def $<$<CONFIG:Release>:-s>)
set_target_properties(cruxel_shared PROPERTIES PREFIX "")

set(name cruxel-${PROJECT_VERSION}-windows-x64)
set(stage ${PROJECT_BINARY_DIR}/${name})
set(copy ${CMAKE_COMMAND} -E copy)
add_custom_target(zip DEPENDS cruxel cruxel_shared VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${stage}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${stage}/lib ${stage}/licenses
    ${PROJECT_SOURCE_DIR}/dist
  COMMAND ${copy} $<TARGET_FILE:cruxel> $<TARGET_FILE:cruxel_shared> ${packaging}/README.txt ${stage}
  COMMAND ${copy} $<TARGET_LINKER_FILE:cruxel_shared> cruxel.def ${stage}/lib
  COMMAND ${copy}_directory ${PROJECT_SOURCE_DIR}/include ${stage}/include
  COMMAND ${copy}_directory ${PROJECT_SOURCE_DIR}/examples ${stage}/examples
  COMMAND ${copy}_directory ${PROJECT_SOURCE_DIR}/docs ${stage}/docs
  COMMAND ${copy} copyright ${stage}/licenses/cruxel.txt
  COMMAND ${copy} /usr/share/doc/mingw-w64-common/copyright ${stage}/licenses/mingw-w64.txt
  COMMAND ${copy} /usr/share/common-licenses/LGPL-3 ${stage}/licenses/LGPL-3.txt
  COMMAND ${copy} /usr/share/common-licenses/GPL-3 ${stage}/licenses/GPL-3.txt
  COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_SOURCE_DIR}/dist/${name}.zip --format=zip ${name})
