cmake_minimum_required(VERSION 4.0)
project(Lantern VERSION 0.1.0 LANGUAGES CXX)

set(LANTERN_ROOT "${CMAKE_CURRENT_SOURCE_DIR}")
set(LANTERN_TEST_SUPPORT "${LANTERN_ROOT}/tests/support")
set(LANTERN_UNITY ON)
set(LANTERN_WARNINGS_AS_ERRORS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

include(cmake/Configurations.cmake)
include(cmake/Modules.cmake)

file(GLOB rules CONFIGURE_DEPENDS
    engine/*/*.Build.cmake plugins/*/Source/*/*.Build.cmake apps/*/*.Build.cmake bench/*.Build.cmake tests/*.Build.cmake)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Development")
    list(FILTER rules EXCLUDE REGEX "/Reflector\\.Build\\.cmake$")
    add_executable(lantern-reflector IMPORTED)
    set_target_properties(lantern-reflector PROPERTIES
        IMPORTED_LOCATION "${LANTERN_ROOT}/build/Development/bin/lantern-reflector")
endif()
foreach(file IN LISTS rules)
    include("${file}")
endforeach()

# Projects are built apart from the engine, against these targets.
get_property(modules GLOBAL PROPERTY LANTERN_MODULES)
export(TARGETS ${modules} FILE LanternTargets.cmake)
configure_file(cmake/LanternConfig.cmake.in LanternConfig.cmake @ONLY)
