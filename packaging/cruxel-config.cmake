# find_package(cruxel) gives cruxel::cruxel, the shared library, and cruxel::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/cruxel-targets.cmake)
