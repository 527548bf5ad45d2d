# WebAssembly with SIMD128, through Emscripten.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN TRUE)

# emcc takes longer to start than most files take to compile, so it only links. Its own clang
# compiles, with the flags that it would give.
if(NOT EMSCRIPTEN_CLANG)
  execute_process(COMMAND emcc -v -E -x c /dev/null
    OUTPUT_QUIET ERROR_VARIABLE commands COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "/[^\" ]*/clang[^\" /]*" clang "${commands}")
  string(REPLACE "clang++" "clang" clang ${clang})
  execute_process(COMMAND emcc --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(EMSCRIPTEN_CLANG ${clang} CACHE FILEPATH "The compiler that emcc runs")
  set(EMSCRIPTEN_FLAGS ${flags} CACHE STRING "The flags that emcc gives it")
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES EMSCRIPTEN_CLANG EMSCRIPTEN_FLAGS)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER ${EMSCRIPTEN_CLANG})
set(CMAKE_C_FLAGS_INIT "${EMSCRIPTEN_FLAGS} -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext")

find_program(CMAKE_AR emar REQUIRED)
find_program(CMAKE_RANLIB emranlib REQUIRED)

# Debian's Emscripten finds its Node.js packages only this way beside another Node.js.
set(CMAKE_C_LINK_EXECUTABLE "env NODE_PATH=/usr/share/nodejs emcc -O2 -msimd128 \
<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
