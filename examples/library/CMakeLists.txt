# A project of its own, which builds solve.c against an installed cruxel.
cmake_minimum_required(VERSION 3.20)
project(solve LANGUAGES C)

find_package(cruxel 0.1 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE cruxel::cruxel)

add_executable(solve-static solve.c)
target_link_libraries(solve-static PRIVATE cruxel::static)
