# The WebAssembly module, which needs none of Emscripten's JavaScript, and the files that it loads.

set_property(SOURCE ../../src/lexicon/builtin_image.c ../../src/lexicon/clues/data.c
  ../../src/lexicon/dictionary.c TARGET_DIRECTORY cruxel_objects
  APPEND PROPERTY COMPILE_DEFINITIONS CX_WITHOUT_FILES)

add_library(module_objects OBJECT call.c files.c platform.c)
target_include_directories(module_objects PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(module_objects PRIVATE cruxel_dependencies)

set(exports malloc free cruxel_free cruxel_options_new cruxel_options_free cruxel_options_attach
  cruxel_file_new cruxel_file_builtin_words cruxel_file_free)
list(TRANSFORM exports PREPEND --export=)

# emcc cannot write the map that split.py reads, so its linker and libraries are named here.
string(REGEX MATCH "--sysroot=([^ ]+)" sysroot "${EMSCRIPTEN_FLAGS}")
set(libraries ${CMAKE_MATCH_1}/lib/wasm32-emscripten)
string(REGEX REPLACE "clang([^/]*)$" "wasm-ld\\1" linker ${EMSCRIPTEN_CLANG})

# The stack of 8 MiB lies first, so that overflowing it leaves the memory and traps.
add_custom_command(OUTPUT whole.wasm whole.map DEPENDS module_objects cruxel_static $<TARGET_OBJECTS:module_objects>
  COMMAND ${linker} -o whole.wasm -Map=whole.map
    $<TARGET_OBJECTS:module_objects> ${objects} -L${libraries} ${libraries}/crt1_reactor.o
    -lstandalonewasm-memgrow -lstubs -lnoexit -lc -ldlmalloc -lcompiler_rt
    --wrap=emscripten_resize_heap
    --entry=_initialize ${exports} --export-table --stack-first -z stack-size=8388608
    --import-memory --initial-memory=16777216 --max-memory=2147483648
  COMMENT "Linking the module" COMMAND_EXPAND_LISTS VERBATIM)

# ---- The npm package, laid out in npm/. Its folder browser/ serves as it is. ----

set(package_source ${PROJECT_SOURCE_DIR}/packages/npm)
set(package ${PROJECT_BINARY_DIR}/npm)
set(browser ${package}/browser)
file(MAKE_DIRECTORY ${browser})

add_custom_command(OUTPUT ${browser}/cruxel.wasm ${browser}/deferred.wasm
  DEPENDS whole.wasm whole.map split.py deferred.txt
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/split.py whole.wasm whole.map ${browser} VERBATIM)
add_custom_target(module ALL DEPENDS ${browser}/cruxel.wasm)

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

set(licenses ${PROJECT_BINARY_DIR}/copyright ${CMAKE_CURRENT_SOURCE_DIR}/notices.txt
  /usr/share/emscripten/system/lib/libc/musl/COPYRIGHT
  /usr/share/common-licenses/LGPL-3 /usr/share/common-licenses/GPL-3)
add_custom_command(OUTPUT ${package}/LICENSES.txt DEPENDS ${licenses}
  COMMAND ${CMAKE_COMMAND} -E cat ${licenses} > ${package}/LICENSES.txt VERBATIM)
configure_file(${package_source}/README.md ${package} COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/docs/javascript.md ${package}/MANUAL.md COPYONLY)

# All that runs. The site needs no more.
add_custom_target(npm_code DEPENDS ${browser}/cruxel.wasm ${browser}/english.bin
  ${browser}/clues.bin ${package}/package.json ${package}/LICENSES.txt)

set(dist ${PROJECT_SOURCE_DIR}/dist)
add_custom_target(npm DEPENDS npm_code ${package}/types/index.d.ts
  COMMAND ${CMAKE_COMMAND} -E make_directory ${dist}
  COMMAND npm pack --loglevel=error --pack-destination ${dist}
  WORKING_DIRECTORY ${package} COMMENT "Packing the npm package" VERBATIM)
