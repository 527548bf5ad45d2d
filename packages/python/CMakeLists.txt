# cruxel-dask is a script by itself too.
configure_file(cruxel/_dask.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cruxel-dask COPYONLY)
install(PROGRAMS cruxel/_dask.py RENAME cruxel-dask TYPE BIN)

if(NOT CRUXEL_WHEEL)
  return()
endif()

# The component `python` is what setup.py adds to the package: the library, the command for
# cruxel-dask to run, and the licences. The command shares the library, which halves the wheel.
set_property(TARGET cruxel_shared PROPERTY VERSION)
set_property(TARGET cruxel_shared PROPERTY SOVERSION)
add_executable(python_command $<TARGET_OBJECTS:cruxel> $<TARGET_OBJECTS:app_common>)
target_link_libraries(python_command PRIVATE cruxel_shared Threads::Threads)
set_target_properties(python_command PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME cruxel
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
  INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

install(TARGETS cruxel_shared python_command DESTINATION . COMPONENT python)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION licenses COMPONENT python)
if(CRUXEL_SOURCES)
  install(FILES ${CRUXEL_SOURCES}/gmp/COPYING.LESSERv3 ${CRUXEL_SOURCES}/gmp/COPYINGv3
    DESTINATION licenses COMPONENT python)
endif()
