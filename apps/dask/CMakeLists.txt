configure_file(cruxel_dask.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cruxel-dask COPYONLY)
install(PROGRAMS cruxel_dask.py RENAME cruxel-dask TYPE BIN)
