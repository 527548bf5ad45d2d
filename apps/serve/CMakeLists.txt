pkg_check_modules(SERVING IMPORTED_TARGET libmicrohttpd hiredis nettle jansson)
if(NOT SERVING_FOUND)
  message(WARNING "libmicrohttpd, hiredis or nettle is missing, so this build has no 'cruxel serve'")
  return()
endif()

file(GLOB serve_sources CONFIGURE_DEPENDS *.c)
list(FILTER serve_sources EXCLUDE REGEX "/main\\.c$")
add_library(app_serve STATIC ${serve_sources})
target_link_libraries(app_serve PUBLIC app_common PkgConfig::SERVING)
file(RELATIVE_PATH page_from_helpers
  ${CMAKE_INSTALL_FULL_LIBEXECDIR}/cruxel ${CMAKE_INSTALL_FULL_DATADIR}/cruxel/web)
target_compile_definitions(app_serve PRIVATE PAGE_FROM_HELPERS="${page_from_helpers}")

add_executable(cruxel-serve main.c)
target_link_libraries(cruxel-serve PRIVATE app_serve)
install(TARGETS cruxel-serve DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/cruxel)

# The fixed part of the API's description is compiled in, as a list of bytes.
file(READ api.json api_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," api_bytes ${api_bytes})
file(CONFIGURE OUTPUT api.json.inc CONTENT ${api_bytes})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS api.json)
target_include_directories(app_serve PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
