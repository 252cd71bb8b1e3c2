# What find_package(Lantern) reads, in a checkout and in an installed SDK.
cmake_policy(VERSION 4.0)

include("${CMAKE_CURRENT_LIST_DIR}/Locate.cmake")
lantern_locate(LANTERN_ROOT lantern_toolchain)

file(REAL_PATH "${CMAKE_CXX_COMPILER}" lantern_compiler)
file(REAL_PATH "${lantern_toolchain}/bin/clang++" lantern_pinned_compiler)
if(NOT lantern_compiler STREQUAL lantern_pinned_compiler)
    message(FATAL_ERROR " A game needs the engine's own compiler, not ${CMAKE_CXX_COMPILER}."
        " Configure again with: --fresh --toolchain \"${CMAKE_CURRENT_LIST_DIR}/Toolchain.cmake\"")
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Development CACHE STRING "Debug, Development or Shipping" FORCE)
endif()
set(LANTERN_BUILD_DIR "${LANTERN_ROOT}/build/${CMAKE_BUILD_TYPE}")
if(NOT EXISTS "${LANTERN_BUILD_DIR}/EngineModules.cmake")
    message(FATAL_ERROR " This Lantern is not built in the configuration '${CMAKE_BUILD_TYPE}'."
        " 'lantern build --config ${CMAKE_BUILD_TYPE}' builds it, or says why it cannot.")
endif()

foreach(part Configurations Import Modules Project)
    include("${LANTERN_ROOT}/cmake/${part}.cmake")
endforeach()
