# Each tests/AREA/test_NAME.c is a cmocka program, linked with the other C files of its folder and
# those of tests/support. Each test_NAME.py drives the built command, which $CRUXEL names.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The C files beside an area's tests. Kernels among them are compiled for each code path.
function(add_test_helpers area)
  file(GLOB helpers CONFIGURE_DEPENDS ${area}/*.c)
  file(GLOB kernels CONFIGURE_DEPENDS ${area}/*_kernel.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$|_kernel\\.c$")
  if(kernels)
    add_kernels(helpers helpers_${area} "${ARGN}" ${kernels})
  endif()
  if(helpers)
    add_library(helpers_${area} STATIC ${helpers})
    set(scope PUBLIC)
  else()
    add_library(helpers_${area} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(helpers_${area} ${scope} ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(helpers_${area} ${scope} ${ARGN})
endfunction()

function(add_test_program name area source)
  if(NOT TARGET helpers_${area})
    add_test_helpers(${area} helpers_support)
  endif()
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE helpers_${area})
endfunction()

if(CMAKE_CROSSCOMPILING)
  include(${PROJECT_SOURCE_DIR}/cmake/CrossTests.cmake)
  return()
endif()

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
# The interpreter itself starts sooner than a version manager's script in front of it.
execute_process(COMMAND ${Python3_EXECUTABLE} -c "import sys; print(sys.executable, end='')"
  OUTPUT_VARIABLE python COMMAND_ERROR_IS_FATAL ANY)

add_test_helpers(support cruxel_internals cruxel_static PkgConfig::CMOCKA)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.py)
# They test Python, to which the sanitizers add nothing but time.
if(CRUXEL_SANITIZE)
  list(FILTER tests EXCLUDE REGEX "^python/|^spread/test_dask")
endif()
# ./dev runs both builds' tests as one pool. Names differ, and the slower build's go first.
set(suffix "")
set(cost 1)
if(CRUXEL_SANITIZE)
  set(suffix _sanitized)
  set(cost 10)
endif()
foreach(test ${tests})
  string(REGEX REPLACE "^(.*)/test_(.*)\\..*$" "\\1_\\2" name ${test})
  get_filename_component(area ${test} DIRECTORY)
  set(run ${name}${suffix})
  if(test MATCHES "\\.py$")
    add_test(NAME ${run} COMMAND ${python} -B ${CMAKE_CURRENT_SOURCE_DIR}/${test})
  else()
    add_test_program(${name} ${area} ${test})
    add_test(NAME ${run} COMMAND ${name})
  endif()
  set_tests_properties(${run} PROPERTIES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} TIMEOUT 300
    COST ${cost}
    ENVIRONMENT "CRUXEL=${PROJECT_BINARY_DIR}/cruxel;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
  set_property(TEST ${run} APPEND PROPERTY ENVIRONMENT CRUXEL_PERSONAL=)
  if(area STREQUAL "python")
    set_property(TEST ${run} APPEND PROPERTY ENVIRONMENT CRUXEL_LIBRARY=$<TARGET_FILE:cruxel_shared>
      PYTHONPATH=${PROJECT_SOURCE_DIR}/packages/python)
  endif()
  # Emulated AVX-512 is too slow for whole commands. The C tests try every code path.
  if(CRUXEL_EMULATE_AVX512 AND test MATCHES "\\.py$")
    set_property(TEST ${run} APPEND PROPERTY ENVIRONMENT CRUXEL_CPU=avx2)
  endif()
endforeach()

# The tests of tests/api run the example programs.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/library/*.c)
foreach(example ${examples})
  get_filename_component(name ${example} NAME_WE)
  add_executable(example_${name} ${example})
  target_link_libraries(example_${name} PRIVATE cruxel_static)
endforeach()

include(${PROJECT_SOURCE_DIR}/cmake/Survival.cmake)

# The web page, in a browser. Sanitizers would tell nothing about it, so it runs only without them.
if(NOT CRUXEL_SANITIZE)
  add_test(NAME page COMMAND node web/test/all.js --basics --jobs 1)
  add_test(NAME page_details CONFIGURATIONS thorough
    COMMAND node web/test/all.js --details --jobs 1)
  set_tests_properties(page page_details PROPERTIES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    TIMEOUT 900 COST 100 ENVIRONMENT "CRUXEL=${PROJECT_BINARY_DIR}/cruxel;CRUXEL_PERSONAL=")
endif()
