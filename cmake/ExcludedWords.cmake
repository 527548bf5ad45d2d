# Makes the rows of a C table from the stems in data/excluded.txt, without their marks.

set(excluded_list ${PROJECT_SOURCE_DIR}/data/excluded.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${excluded_list})
file(READ ${excluded_list} rules)

# Comments and the harmless words that start with '!' go.
string(REGEX REPLACE "#[^\n]*|![^ \n]*" "" rules "${rules}")
string(TOUPPER "${rules}" rules)
string(REGEX MATCHALL "[A-Z]+" rows "${rules}")
list(TRANSFORM rows REPLACE "(.+)" "U\"\\1\",\n")
string(JOIN "" rows ${rows})

file(CONFIGURE OUTPUT generated/excluded_words.inc CONTENT "${rows}" @ONLY)
set_source_files_properties(src/kinds/wordsearch/generate/plan.c PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
