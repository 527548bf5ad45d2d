# Packs the built-in word list into the image that src/lexicon/builtin_image.c embeds.

set(word_list ${PROJECT_SOURCE_DIR}/data/english.txt)
set(word_image ${PROJECT_BINARY_DIR}/english.image)

# The packer runs on the machine that builds, and its image is the same for every platform.
if(CMAKE_CROSSCOMPILING)
  set(packer ${PROJECT_BINARY_DIR}/pack_words)
  add_custom_command(OUTPUT ${packer} DEPENDS tools/pack_words.c src/lexicon/builtin.h
    COMMAND cc -O1 -Iinclude -Isrc tools/pack_words.c -o ${packer}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
else()
  set(packer pack_words)
  add_executable(pack_words tools/pack_words.c)
  target_link_libraries(pack_words PRIVATE cruxel_internals)
endif()
add_custom_command(OUTPUT ${word_image}
  COMMAND ${packer} ${word_list} ${word_image}
  DEPENDS ${packer} ${word_list}
  VERBATIM)

target_sources(cruxel_objects PRIVATE ${word_image})
set_source_files_properties(src/lexicon/builtin_image.c PROPERTIES
  OBJECT_DEPENDS ${word_image}
  COMPILE_DEFINITIONS "CX_BUILTIN_IMAGE=\"${word_image}\""
  COMPILE_OPTIONS -fno-lto)
