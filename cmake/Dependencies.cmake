# The light libraries. They come as the headers of `cruxel_dependencies`, and as either
# CRUXEL_SHARED_LIBRARIES and CRUXEL_ARCHIVES to link, or CRUXEL_OBJECTS to take in.

set(CRUXEL_SOURCES "" CACHE PATH
  "Compile the light libraries in, from the folder that packaging/fetch-sources filled")

find_package(Threads REQUIRED)
if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
endif()

if(CRUXEL_SOURCES)
  include(cmake/SourceLibraries.cmake)
  return()
endif()

pkg_check_modules(DEPENDENCIES REQUIRED IMPORTED_TARGET jansson libutf8proc gmp expat minizip zlib)
add_library(cruxel_dependencies INTERFACE)
target_include_directories(cruxel_dependencies SYSTEM INTERFACE ${DEPENDENCIES_INCLUDE_DIRS})
set(CRUXEL_SHARED_LIBRARIES PkgConfig::DEPENDENCIES)

# Loading a shared library takes longer than solving a puzzle, so the command takes the archives
# where the system has them.
set(CRUXEL_ARCHIVES "")
foreach(library ${DEPENDENCIES_LIBRARIES})
  find_library(ARCHIVE_${library} NAMES lib${library}.a ${library}
    HINTS ${DEPENDENCIES_LIBRARY_DIRS} REQUIRED)
  list(APPEND CRUXEL_ARCHIVES ${ARCHIVE_${library}})
endforeach()
