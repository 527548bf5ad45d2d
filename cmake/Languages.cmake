# Embeds each data/languages/CODE.txt, and makes the choices of --language. English comes first.

file(GLOB language_files CONFIGURE_DEPENDS data/languages/*.txt)
list(FILTER language_files EXCLUDE REGEX "/en\\.txt$")
list(PREPEND language_files ${PROJECT_SOURCE_DIR}/data/languages/en.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${language_files})

set(codes "")
set(rows "")
foreach(language_file ${language_files})
  get_filename_component(code ${language_file} NAME_WE)
  list(APPEND codes ${code})
  file(READ ${language_file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND rows "{\"${code}\", (const unsigned char[]){${bytes}0}},\n")
endforeach()
list(JOIN codes "|" choices)

file(CONFIGURE OUTPUT generated/languages.inc CONTENT "${rows}" @ONLY)
file(CONFIGURE OUTPUT generated/language_choices.h
  CONTENT "#define CX_LANGUAGE_CHOICES \"${choices}\"\n" @ONLY)
set_source_files_properties(src/base/language.c src/options/table.c PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
