# The WebAssembly module, which needs none of Emscripten's JavaScript, and the files that it loads.

set_property(SOURCE ../../src/lexicon/builtin_image.c ../../src/lexicon/clues/data.c
  ../../src/lexicon/dictionary.c TARGET_DIRECTORY cruxel_objects
  APPEND PROPERTY COMPILE_DEFINITIONS CX_WITHOUT_FILES)

add_executable(module call.c files.c)
set_target_properties(module PROPERTIES OUTPUT_NAME cruxel SUFFIX .wasm)
target_link_libraries(module PRIVATE cruxel_static cruxel_dependencies)

set(exports malloc free cruxel_free cruxel_option_find cruxel_options_new cruxel_options_free
  cruxel_options_attach cruxel_file_new cruxel_file_builtin_words cruxel_file_free)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

# The stack lies first, so that overflowing it leaves the memory and traps.
target_link_options(module PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT
  -sEXPORTED_FUNCTIONS=${exports} -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sTOTAL_STACK=8MB -Wl,--stack-first
  -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -Wl,--import-memory)

# They do not end in .gz, as some servers would have the browser inflate them.
function(add_packed_file name source)
  add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${name}.bin DEPENDS ${source}
    COMMAND gzip --no-name --stdout ${source} > ${PROJECT_BINARY_DIR}/${name}.bin VERBATIM)
endfunction()
add_packed_file(english ${word_image})
add_packed_file(clues ${clue_data})
add_custom_target(packed_files ALL
  DEPENDS ${PROJECT_BINARY_DIR}/english.bin ${PROJECT_BINARY_DIR}/clues.bin)
add_dependencies(packed_files cruxel_objects)
