# macOS on Apple's processors, with zig's compiler and its copy of the system's headers.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)

find_program(ZIG zig)
if(NOT ZIG)
  message(FATAL_ERROR "Building for macOS needs zig on the PATH, and Debian has none. "
    "conda-forge has it:\n  micromamba create -n zig -c conda-forge zig\n"
    "  micromamba run -n zig ./dev cross macos")
endif()
set(CMAKE_C_COMPILER ${ZIG} cc -target aarch64-macos)
set(CMAKE_C_CREATE_STATIC_LIBRARY "${ZIG} ar rcs <TARGET> <OBJECTS>")
set(CMAKE_INSTALL_NAME_TOOL false) # CMake demands one, and only installing would run it

# Unless told otherwise, zig adds debugging information, and sanitizes what it does not optimise.
set(CMAKE_C_FLAGS_INIT "-g0 -fno-sanitize=undefined")

# Every Mac has this library, but zig does not know what is in it.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/libiconv.tbd CONTENT [[
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: /usr/lib/libiconv.2.dylib
current-version: 7
compatibility-version: 7
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
]])
set(CMAKE_EXE_LINKER_FLAGS_INIT -L${CMAKE_BINARY_DIR})
set(CMAKE_SHARED_LINKER_FLAGS_INIT -L${CMAKE_BINARY_DIR})
