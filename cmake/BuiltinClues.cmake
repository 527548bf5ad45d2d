# Embeds the built-in clues, which tools/make_clues.py has made.

set(clue_data ${PROJECT_SOURCE_DIR}/data/clues.gz)
set_source_files_properties(src/lexicon/clues/data.c PROPERTIES
  OBJECT_DEPENDS ${clue_data}
  COMPILE_DEFINITIONS "CX_CLUE_DATA=\"${clue_data}\""
  COMPILE_OPTIONS -fno-lto)
