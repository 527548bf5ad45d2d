cmake_minimum_required(VERSION 3.20)

file(STRINGS include/cruxel/cruxel.h version_line REGEX "define CRUXEL_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(cruxel VERSION ${version} LANGUAGES C
  DESCRIPTION "A fast engine for sudoku, alphametics, crosswords and fill-in puzzles")

option(CRUXEL_TESTS "Build the tests" OFF)
option(CRUXEL_WHEEL "Build only what goes into the Python package; setup.py sets this" OFF)
option(CRUXEL_WERROR "Treat warnings as errors" OFF)
option(CRUXEL_EMULATE_AVX512 "Run the AVX-512 kernels through SIMDe, to test them anywhere" OFF)
set(CRUXEL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(CRUXEL_SANITIZE_LEVEL 1 CACHE STRING "How far to optimise a build with sanitizers")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Library.cmake)
include(cmake/Copyright.cmake)

# Each program's folder has its own list file, and all of them land beside each other.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
  add_subdirectory(apps/wasm)
  include(cmake/Page.cmake)
else()
  add_subdirectory(apps/common)
  add_subdirectory(apps/cli)
  if(NOT CRUXEL_WHEEL)
    add_subdirectory(apps/print)
  endif()
  include(cmake/Install.cmake)
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(packages/python)
endif()

# The server needs heavy libraries, which are not compiled for other platforms or for the wheel.
if(NOT CMAKE_CROSSCOMPILING AND NOT CRUXEL_WHEEL)
  add_subdirectory(apps/serve)
  include(cmake/Page.cmake)
  include(cmake/Package.cmake)
endif()

if(WIN32)
  include(cmake/Windows.cmake)
endif()

if(CRUXEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
