# Compiles the light libraries from Debian's source packages. Their own build systems spend longer
# on probing the compiler than on compiling, and every platform here has C11, so the answers to the
# probes are given below.

set(from ${CRUXEL_SOURCES})
set(headers ${PROJECT_BINARY_DIR}/light-headers)

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 1)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 1)
configure_file(${from}/jansson/src/jansson_config.h.in ${headers}/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT ${headers}/jansson_private_config.h CONTENT [[
#define HAVE_ATOMIC_BUILTINS 1
#define HAVE_STDINT_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define USE_URANDOM 1
]])

file(CONFIGURE OUTPUT ${headers}/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#define XML_DEV_URANDOM 1
]])

# GMP comes with a portable subset of itself in one file.
configure_file(${from}/gmp/mini-gmp/mini-gmp.h ${headers}/gmp.h COPYONLY)

add_library(cruxel_dependencies INTERFACE)
target_include_directories(cruxel_dependencies SYSTEM INTERFACE ${headers} ${from}/jansson/src
  ${from}/utf8proc ${from}/expat/expat/lib ${from}/zlib ${from})
target_compile_definitions(cruxel_dependencies INTERFACE UTF8PROC_STATIC XML_STATIC)

file(GLOB jansson_sources ${from}/jansson/src/*.c)
set(expat_sources xmlparse.c xmlrole.c xmltok.c)
list(TRANSFORM expat_sources PREPEND ${from}/expat/expat/lib/)
set(zlib_sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM zlib_sources PREPEND ${from}/zlib/)
# zlib 1.2 takes macOS for the old Mac OS, and would define this away.
set_source_files_properties(${zlib_sources} PROPERTIES COMPILE_DEFINITIONS fdopen=fdopen)

add_library(light_libraries OBJECT ${jansson_sources} ${expat_sources} ${zlib_sources}
  ${from}/utf8proc/utf8proc.c ${from}/gmp/mini-gmp/mini-gmp.c
  ${from}/minizip/unzip.c ${from}/minizip/ioapi.c)
target_link_libraries(light_libraries PRIVATE cruxel_dependencies)
target_compile_definitions(light_libraries PRIVATE HAVE_CONFIG_H USE_FILE32API)
set_target_properties(light_libraries PROPERTIES COMPILE_OPTIONS "-w;-ffunction-sections")
set(CRUXEL_OBJECTS $<TARGET_OBJECTS:light_libraries>)
