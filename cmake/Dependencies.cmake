find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

set(CRUXEL_MODULES jansson libutf8proc gmp expat minizip zlib)
pkg_check_modules(DEPENDENCIES REQUIRED IMPORTED_TARGET ${CRUXEL_MODULES})

# Loading a shared library takes longer than solving a puzzle, so the command takes the archives
# where the system has them.
set(CRUXEL_ARCHIVES "")
foreach(library ${DEPENDENCIES_LIBRARIES})
  find_library(ARCHIVE_${library} NAMES lib${library}.a ${library}
    HINTS ${DEPENDENCIES_LIBRARY_DIRS} REQUIRED)
  list(APPEND CRUXEL_ARCHIVES ${ARCHIVE_${library}})
endforeach()
