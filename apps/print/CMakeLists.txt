# Loading cairo and pango takes far longer than solving a puzzle, so only this helper links them.
pkg_check_modules(PANGOCAIRO IMPORTED_TARGET pangocairo)
if(NOT PANGOCAIRO_FOUND)
  message(WARNING "pangocairo is missing, so this build has no 'cruxel print'")
  return()
endif()

add_executable(cruxel-print main.c book_files.c canvas.c export.c report.c typesetter.c)
target_link_libraries(cruxel-print PRIVATE app_common PkgConfig::PANGOCAIRO m)
install(TARGETS cruxel-print DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/cruxel)
