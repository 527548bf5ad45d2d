# Makes the rows of a C table of HTML's named entities from the W3C's list, which is sorted by name.

find_file(CRUXEL_HTML_ENTITIES htmlmathml-f.ent REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/xml/w3c-sgml-lib/schema/dtd/REC-xml-entity-names-20100401
  DOC "The W3C's list of entities, which Debian has in w3c-sgml-lib")
file(READ ${CRUXEL_HTML_ENTITIES} entities)

# A semicolon would split a CMake list. The list escapes '&' and '<' twice, and HTML has no space
# before a combining mark.
string(REPLACE ";" "" entities "${entities}")
string(REPLACE "&#38#38" "&#x00026" entities "${entities}")
string(REPLACE "&#38#60" "&#x0003C" entities "${entities}")
string(REPLACE "&#38#" "&#" entities "${entities}")
string(REPLACE "\" &#" "\"&#" entities "${entities}")

# C spells ASCII as \x3C and the rest as \U000020D2.
string(REGEX REPLACE "&#x000([0-7].)" "\\\\x\\1" entities "${entities}")
string(REPLACE "&#x" "\\U000" entities "${entities}")
string(REGEX MATCHALL "<!ENTITY [A-Za-z0-9]+ +\"[^\"]+\"" rows "${entities}")
list(TRANSFORM rows REPLACE "<!ENTITY ([^ ]+) +(.+)" "{\"\\1\", \\2},\n")
string(JOIN "" rows ${rows})

file(CONFIGURE OUTPUT generated/html_entities.inc CONTENT "${rows}" @ONLY)
set_source_files_properties(src/base/html.c PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
