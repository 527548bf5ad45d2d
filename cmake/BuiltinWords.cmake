# Packs the built-in word list into the image that src/lexicon/builtin_image.c embeds.

set(word_list ${PROJECT_SOURCE_DIR}/data/english.txt)
set(word_image ${PROJECT_BINARY_DIR}/english.image)

add_executable(pack_words tools/pack_words.c)
target_link_libraries(pack_words PRIVATE cruxel_internals)
add_custom_command(OUTPUT ${word_image}
  COMMAND pack_words ${word_list} ${word_image}
  DEPENDS pack_words ${word_list}
  VERBATIM)

target_sources(cruxel_objects PRIVATE ${word_image})
set_source_files_properties(src/lexicon/builtin_image.c PROPERTIES
  OBJECT_DEPENDS ${word_image}
  COMPILE_DEFINITIONS "CX_BUILTIN_IMAGE=\"${word_image}\""
  COMPILE_OPTIONS -fno-lto)
