# What the programs share. Like them, it uses only the public header.
file(GLOB common_sources CONFIGURE_DEPENDS *.c)
list(FILTER common_sources EXCLUDE REGEX "/platform_[a-z]*\\.c$")
add_library(app_common STATIC ${common_sources} platform_$<IF:$<BOOL:${WIN32}>,windows,posix>.c)
target_include_directories(app_common PUBLIC ..)
target_link_libraries(app_common PUBLIC cruxel_static)
