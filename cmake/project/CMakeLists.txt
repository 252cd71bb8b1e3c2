# Builds any game project: -DLANTERN_PROJECT=<its folder> -DLantern_DIR=<the engine's build folder>.
cmake_minimum_required(VERSION 4.0)
project(LanternGame LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${LANTERN_PROJECT}/Binaries/${CMAKE_BUILD_TYPE}")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${LANTERN_PROJECT}/Binaries/${CMAKE_BUILD_TYPE}")
find_package(Lantern REQUIRED CONFIG)

lantern_escape_glob(root "${LANTERN_PROJECT}")
file(GLOB rules CONFIGURE_DEPENDS "${root}/Source/*/*.Build.cmake" "${root}/Plugins/*/Source/*/*.Build.cmake")
foreach(file IN LISTS rules)
    include("${file}")
endforeach()
