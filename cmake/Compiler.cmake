set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  -Wformat=2 -Wno-format-nonliteral -Wundef -Wwrite-strings)

# Fused multiply-adds would make floating point, and so a seed's puzzles, differ between processors.
add_compile_options(-ffp-contract=off)

# A square root is then one instruction, so the command starts without loading libm.
add_compile_options(-fno-math-errno)

if(WIN32)
  add_compile_definitions(_FILE_OFFSET_BITS=64 __USE_MINGW_ANSI_STDIO=1)
  # GCC spills vectors as if the stack were aligned for them, which on Windows it is not.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # MinGW's own libraries are not part of Windows.
  add_link_options(-static)
endif()

if(CRUXEL_WERROR)
  add_compile_options(-Werror)
endif()

if(CRUXEL_SANITIZE)
  add_compile_options(-fsanitize=${CRUXEL_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer -O${CRUXEL_SANITIZE_LEVEL} -g1)
  add_link_options(-fsanitize=${CRUXEL_SANITIZE})
  # The tests start thousands of programs, and this takes a third off each start.
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    string(APPEND CMAKE_EXE_LINKER_FLAGS " -no-pie -static-libasan -static-libubsan")
  endif()
endif()
