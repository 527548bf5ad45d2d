# The copyright file has our licence, then the notices of all that the programs contain.

set(copyright "")
file(GLOB word_list_notices data/*LICENSE* data/*NOTICE* data/*[Cc]opyright*)
foreach(notice LICENSE packaging/notices.txt ${word_list_notices})
  file(READ ${notice} text)
  string(APPEND copyright "${text}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notice})
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/copyright "${copyright}")
