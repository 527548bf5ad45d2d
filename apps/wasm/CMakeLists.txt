# The WebAssembly module, which needs none of Emscripten's JavaScript, and the files that it loads.

set_property(SOURCE ../../src/lexicon/builtin_image.c ../../src/lexicon/clues/data.c
  ../../src/lexicon/dictionary.c TARGET_DIRECTORY cruxel_objects
  APPEND PROPERTY COMPILE_DEFINITIONS CX_WITHOUT_FILES)

add_executable(module call.c files.c)
set_target_properties(module PROPERTIES OUTPUT_NAME cruxel SUFFIX .wasm)
target_link_libraries(module PRIVATE cruxel_static cruxel_dependencies)

set(exports malloc free cruxel_free cruxel_options_new cruxel_options_free
  cruxel_options_attach cruxel_file_new cruxel_file_builtin_words cruxel_file_free)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

# The stack lies first, so that overflowing it leaves the memory and traps.
target_link_options(module PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT
  -sEXPORTED_FUNCTIONS=${exports} -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0
  -sTOTAL_STACK=8MB -Wl,--stack-first
  -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -Wl,--import-memory)

# ---- The npm package, laid out in npm/. Its folder browser/ serves as it is. ----

set(package_source ${PROJECT_SOURCE_DIR}/packages/npm)
set(package ${PROJECT_BINARY_DIR}/npm)
set(browser ${package}/browser)
file(MAKE_DIRECTORY ${browser})
set_target_properties(module PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${browser})

# They do not end in .gz, as some servers would have the browser inflate them.
function(add_packed_file name source)
  add_custom_command(OUTPUT ${browser}/${name}.bin DEPENDS ${source} cruxel_objects
    COMMAND gzip --no-name --stdout ${source} > ${browser}/${name}.bin VERBATIM)
endfunction()
add_packed_file(english ${word_image})
add_packed_file(clues ${clue_data})

file(GLOB_RECURSE typescript CONFIGURE_DEPENDS ${package_source}/src/*.ts)
function(add_build_step step output)
  add_custom_command(OUTPUT ${package}/${output}
    DEPENDS ${typescript} ${package_source}/build.js ${package_source}/package.json
    COMMAND node ${package_source}/build.js ${step} ${package} ${PROJECT_VERSION} VERBATIM)
endfunction()
add_build_step(scripts package.json)
add_build_step(types types/index.d.ts)

add_custom_target(npm_code
  DEPENDS module ${browser}/english.bin ${browser}/clues.bin ${package}/package.json)
