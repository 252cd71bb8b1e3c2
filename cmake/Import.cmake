# Makes targets of the engine's built modules, from what Export.cmake wrote.

function(_lantern_import_module place name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" ""
        "INTERFACE_INCLUDE_DIRECTORIES;INTERFACE_COMPILE_DEFINITIONS;INTERFACE_LINK_LIBRARIES;LINK_LIBRARIES")
    if(NOT place STREQUAL wanted_place OR TARGET ${name})
        return()
    endif()
    if(LANTERN_MONOLITHIC)
        add_library(${name} STATIC IMPORTED)
        set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${LANTERN_BUILD_DIR}/lib/libLantern-${name}.a")
        foreach(library IN LISTS arg_LINK_LIBRARIES)
            list(APPEND arg_INTERFACE_LINK_LIBRARIES "$<LINK_ONLY:${library}>")
        endforeach()
    else()
        add_library(${name} SHARED IMPORTED)
        set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${LANTERN_BUILD_DIR}/bin/libLantern-${name}.so"
            IMPORTED_SONAME libLantern-${name}.so)
    endif()
    foreach(property INTERFACE_INCLUDE_DIRECTORIES INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_LIBRARIES)
        string(REPLACE "<root>/" "${LANTERN_ROOT}/" items "${arg_${property}}")
        set_property(TARGET ${name} PROPERTY ${property} "${items}")
    endforeach()
    set_property(GLOBAL APPEND PROPERTY LANTERN_MODULES ${name})
endfunction()

# `wanted_place` is engine or plugins. A module whose name is taken is left out.
function(_lantern_import_modules wanted_place)
    include("${LANTERN_BUILD_DIR}/EngineModules.cmake")
endfunction()

add_executable(lantern-reflector IMPORTED)
set_target_properties(lantern-reflector PROPERTIES
    IMPORTED_LOCATION "${LANTERN_ROOT}/build/Development/bin/lantern-reflector")
_lantern_import_modules(engine)
# These come after the project's, since its plugin replaces the engine's of the same name.
cmake_language(DEFER CALL _lantern_import_modules plugins)
