add_executable(cruxel main.c checkpoint.c job.c parts.c personal.c printing.c)
target_link_libraries(cruxel PRIVATE app_common)
install(TARGETS cruxel)

# Another platform gets one program, which prints SVG itself. Nothing built for it can run here.
if(CMAKE_CROSSCOMPILING)
  target_sources(cruxel PRIVATE helper_built_in.c)
  target_link_libraries(cruxel PRIVATE app_print)
  return()
endif()

target_sources(cruxel PRIVATE helper_programs.c)
file(RELATIVE_PATH helpers_from_programs
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/cruxel)
target_compile_definitions(cruxel PRIVATE HELPERS_FROM_PROGRAMS="${helpers_from_programs}")

# The manual page and the shell completion come from the same tables as --help.
add_executable(describe describe.c)
target_link_libraries(describe PRIVATE app_common)
set_target_properties(describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT cruxel.1 cruxel.bash DEPENDS describe
  COMMAND describe manual > cruxel.1
  COMMAND describe completion > cruxel.bash)
add_custom_target(manual ALL DEPENDS cruxel.1 cruxel.bash)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cruxel.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cruxel.bash RENAME cruxel
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
