# A CMake toolchain file: the pinned compiler and Ninja, and this engine for find_package(Lantern).
include("${CMAKE_CURRENT_LIST_DIR}/Locate.cmake")
lantern_locate(lantern_root lantern_toolchain)

set(CMAKE_C_COMPILER "${lantern_toolchain}/bin/clang")
set(CMAKE_CXX_COMPILER "${lantern_toolchain}/bin/clang++")
if(CMAKE_GENERATOR STREQUAL "Ninja")
    set(CMAKE_MAKE_PROGRAM "${lantern_toolchain}/bin/ninja" CACHE FILEPATH "" FORCE)
endif()
set(Lantern_DIR "${CMAKE_CURRENT_LIST_DIR}" CACHE PATH "" FORCE)
