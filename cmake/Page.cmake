# The target `page` bundles web/ into the folder web beside the programs, where the server finds it.
# With Emscripten, the target `site` makes it into dist/site instead, with the npm package in it.

find_program(NPM_PROGRAM npm)
mark_as_advanced(NPM_PROGRAM)
if(NPM_PROGRAM AND NOT CRUXEL_SANITIZE)
  set(page_by_default ON)
else()
  set(page_by_default OFF)
endif()
option(CRUXEL_PAGE "Build the web page along with the programs; it needs npm" ${page_by_default})

set(page_source ${PROJECT_SOURCE_DIR}/web)
set(page_folder ${PROJECT_BINARY_DIR}/web)
set(page_packages ${PROJECT_BINARY_DIR}/web-packages)

# Only what the page is made of is fetched, and into the build folder: not the linters and tests.
set(manifests ${page_source}/package.json ${page_source}/package-lock.json ${page_source}/.npmrc)
file(MAKE_DIRECTORY ${page_packages})
add_custom_command(OUTPUT ${page_packages}/fetched DEPENDS ${manifests}
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
  COMMAND npm ci --omit=dev --no-audit --no-fund --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch fetched
  WORKING_DIRECTORY ${page_packages} COMMENT "Fetching the web page's packages" VERBATIM)

if(EMSCRIPTEN)
  add_custom_target(site DEPENDS ${page_packages}/fetched
    COMMAND node ${page_source}/site.js ${page_packages}/node_modules
      npm/browser npm/LICENSES.txt ${PROJECT_SOURCE_DIR}/dist/site
    COMMENT "Making the site" VERBATIM)
  add_dependencies(site npm_code)
  return()
endif()

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS ${page_source}/src/*
  ${PROJECT_SOURCE_DIR}/packages/npm/src/base64.ts)
add_custom_command(OUTPUT ${page_folder}/index.html DEPENDS ${page_packages}/fetched ${page_files}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${page_packages}/node_modules
    ${page_packages}/node_modules/.bin/esbuild src/main.tsx --outdir=${page_folder}
    --bundle --minify --format=esm --target=es2022 --log-level=warning
  COMMAND ${CMAKE_COMMAND} -E copy src/cruxel.svg src/index.html ${page_folder}
  WORKING_DIRECTORY ${page_source} COMMENT "Bundling the web page" VERBATIM)

if(CRUXEL_PAGE)
  add_custom_target(page ALL DEPENDS ${page_folder}/index.html)
else()
  add_custom_target(page DEPENDS ${page_folder}/index.html)
endif()

install(DIRECTORY ${page_folder} DESTINATION ${CMAKE_INSTALL_DATADIR}/cruxel OPTIONAL)
install(FILES packaging/cruxel.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES web/src/cruxel.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
