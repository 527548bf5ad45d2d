# The tests that run under another platform's emulator: those of the vector operations and of 32-bit
# limbs, and those that hold the kernels against brute force. The target `cross_tests` builds them.

set(cmocka ${CRUXEL_SOURCES}/cmocka)
add_library(cmocka STATIC ${cmocka}/src/cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${cmocka}/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H)
# Its header would guess at uintptr_t, which <stdint.h> has given.
target_compile_definitions(cmocka PUBLIC _UINTPTR_T_DEFINED)
set_target_properties(cmocka PROPERTIES COMPILE_OPTIONS "-w;-O0")
add_test_helpers(support cruxel_internals cruxel_static cmocka)

if(EMSCRIPTEN)
  # The other tests need what the module gets from its loader.
  set(tests base/vector alphametic/bigint)
  set(CMAKE_CROSSCOMPILING_EMULATOR node)
  add_link_options(-sWASM_ASYNC_COMPILATION=0)
else()
  # The slowest come first.
  set(tests digits/lanes words/solver digits/primitives alphametic/methods sudoku/classic
    lexicon/lexicon base/vector)
endif()

add_custom_target(cross_tests)
foreach(test ${tests})
  get_filename_component(area ${test} DIRECTORY)
  get_filename_component(subject ${test} NAME)
  set(name ${area}_${subject})
  add_test_program(${name} ${area} ${area}/test_${subject}.c)
  add_dependencies(cross_tests ${name})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} TIMEOUT 300)
endforeach()
