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

lantern_escape_glob(root "${LANTERN_ROOT}")
file(GLOB rules CONFIGURE_DEPENDS "${root}/engine/*/*.Build.cmake" "${root}/plugins/*/Source/*/*.Build.cmake"
    "${root}/apps/*/*.Build.cmake" "${root}/bench/*.Build.cmake" "${root}/fuzz/*.Build.cmake"
    "${root}/samples/*/Tools/*/*.Build.cmake" "${root}/tests/*.Build.cmake")
if(NOT CMAKE_BUILD_TYPE STREQUAL "Development")
    list(FILTER rules EXCLUDE REGEX "/Reflector\\.Build\\.cmake$")
    add_executable(lantern-reflector IMPORTED)
    set_target_properties(lantern-reflector PROPERTIES
        IMPORTED_LOCATION "${LANTERN_ROOT}/build/Development/bin/lantern-reflector")
endif()
if(CMAKE_BUILD_TYPE STREQUAL "Shipping")
    list(FILTER rules EXCLUDE REGEX "/(Editor|LevelTools)\\.Build\\.cmake$")
endif()
foreach(file IN LISTS rules)
    include("${file}")
endforeach()

include(cmake/Export.cmake)
include(cmake/Install.cmake)
lantern_export_modules(exported)
lantern_install_sdk(${exported})
