# What the tests of survival need beyond the usual. .ci/survive shows how to build the fuzzer.

target_link_libraries(helpers_fuzz PUBLIC app_serve)

if(CRUXEL_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(fuzz ${PROJECT_SOURCE_DIR}/tests/fuzz/entry.c)
  target_link_libraries(fuzz PRIVATE helpers_fuzz)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

foreach(function malloc calloc realloc aligned_alloc free)
  target_link_options(survival_allocations PRIVATE -Wl,--wrap=${function})
endforeach()

# Shared, the dependencies keep the real allocator. Jansson and minizip do not survive every failure.
target_link_options(survival_allocations PRIVATE -Wl,--no-as-needed ${DEPENDENCIES_LINK_LIBRARIES})
