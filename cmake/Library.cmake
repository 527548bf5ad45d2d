# libcruxel, static and shared, from one set of objects.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")
list(FILTER sources EXCLUDE REGEX "_kernel\\.c$")

# What the library's own files, and the tests that reach inside it, compile with.
add_library(cruxel_internals INTERFACE)
target_include_directories(cruxel_internals INTERFACE include src)
target_link_libraries(cruxel_internals INTERFACE cruxel_dependencies)

add_library(cruxel_objects OBJECT ${sources})
target_link_libraries(cruxel_objects PRIVATE cruxel_internals)
set(objects $<TARGET_OBJECTS:cruxel_objects> ${CRUXEL_OBJECTS})
include(cmake/BuiltinClues.cmake)
include(cmake/BuiltinWords.cmake)
include(cmake/ExcludedWords.cmake)
include(cmake/HtmlEntities.cmake)
include(cmake/Languages.cmake)
if(CRUXEL_SANITIZE)
  # glibc's inline test for AVX512VL shifts a signed 1 by 31.
  set_source_files_properties(src/base/platform.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=shift)
endif()

# Kernels are compiled once for each code path: see src/base/cpu.h.
set(paths scalar)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  list(APPEND paths avx2 avx512)
  target_compile_definitions(cruxel_internals INTERFACE CX_X86_KERNELS)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  list(APPEND paths neon)
  target_compile_definitions(cruxel_internals INTERFACE CX_ARM_KERNELS)
elseif(EMSCRIPTEN)
  set(paths simd128)
  target_compile_definitions(cruxel_internals INTERFACE CX_WASM_KERNELS)
endif()
set(flags_avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
if(CRUXEL_EMULATE_AVX512)
  set(flags_avx512 ${flags_avx2} -Wno-psabi)
  target_compile_definitions(cruxel_internals INTERFACE CX_EMULATE_AVX512)
else()
  set(flags_avx512 ${flags_avx2} -mavx512f -mavx512bw -mavx512dq -mavx512vl)
endif()

# Compiles the sources as the targets NAME_PATH, and appends their objects to the variable `list`.
function(add_kernels list name libraries)
  foreach(path ${paths})
    string(TOUPPER ${path} PATH)
    set(target ${name}_${path})
    add_library(${target} OBJECT ${ARGN})
    target_link_libraries(${target} PRIVATE ${libraries})
    target_compile_definitions(${target} PRIVATE CX_KERNEL_PATH=${path} CX_KERNEL_${PATH})
    target_compile_options(${target} PRIVATE ${flags_${path}} $<$<CONFIG:Release>:-O3>)
    list(APPEND ${list} $<TARGET_OBJECTS:${target}>)
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()
add_kernels(objects cruxel cruxel_internals ${kernels})

set(system_libraries Threads::Threads m)
if(APPLE)
  list(APPEND system_libraries iconv)
endif()

add_library(cruxel_static STATIC ${objects})
target_link_libraries(cruxel_static PRIVATE ${CRUXEL_ARCHIVES} ${system_libraries})
set(libraries cruxel_static)

if(NOT EMSCRIPTEN)
  add_library(cruxel_shared SHARED ${objects})
  target_link_libraries(cruxel_shared PRIVATE ${CRUXEL_SHARED_LIBRARIES} ${system_libraries})
  set_target_properties(cruxel_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  list(APPEND libraries cruxel_shared)
endif()

foreach(library ${libraries})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME cruxel)
  target_include_directories(${library} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
