# `cpack --config build/CPackConfig.cmake -B build` makes a Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cruxel authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Solves, counts, checks, explains, rates, generates and prints puzzles. The
package has the cruxel command, its web page, and libcruxel with its C header.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-liberation2 | fonts-liberation, fonts-dejavu-core, \
xdg-utils")

# Fonts for every script, word lists, Dask, and what a program needs to link the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, python3-distributed, \
wspanish, wngerman, wfrench, witalian, wdutch, wportuguese, \
libjansson-dev, libutf8proc-dev, libgmp-dev, libexpat1-dev, libminizip-dev, zlib1g-dev")

include(CPack)
