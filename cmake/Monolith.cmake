# Links the engine and a game into one executable.

# Nothing names most classes' code, or a module's LN_MODULE, so a linker that may choose would leave them out.
function(_lantern_keep_modules_whole)
    get_property(modules GLOBAL PROPERTY LANTERN_MODULES)
    get_property(targets GLOBAL PROPERTY LANTERN_MONOLITHS)
    list(JOIN modules "," names)
    set_target_properties(${targets} PROPERTIES LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,${names}")
endfunction()

# The arguments after `target` are the modules that the engine can then start by name.
function(_lantern_make_monolith target)
    _lantern_name_records(declarations records ${ARGN})
    set(source "${LANTERN_GENERATED_DIR}/${target}.monolith.cpp")
    configure_file("${LANTERN_CMAKE_DIR}/Monolith.cpp.in" "${source}" @ONLY)
    target_sources(${target} PRIVATE "${source}")
    target_link_libraries(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${binaries}")
    add_dependencies(${target} lantern-engine-data)
    set_property(GLOBAL APPEND PROPERTY LANTERN_MONOLITHS ${target})
endfunction()

function(_lantern_add_game target file_name)
    add_executable(${target} "${LANTERN_ROOT}/apps/player/Main.cpp")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME "${file_name}")
    target_precompile_headers(${target} REUSE_FROM LanternPrecompiled)
    _lantern_set_up_executable(${target})
    _lantern_make_monolith(${target} ${ARGN})
endfunction()

function(_lantern_add_packaged_game target)
    _lantern_add_game(${target} ${ARGN})
    target_link_options(${target} PRIVATE -Wl,--gc-sections)
    if(CMAKE_BUILD_TYPE STREQUAL "Shipping")
        # Only small functions are inlined across files: the default limit of 100 makes the program a tenth larger.
        target_link_options(${target} PRIVATE -flto=thin -ffat-lto-objects -O3 -Wl,-O2 -Wl,--icf=safe
            -Wl,-mllvm,-import-instr-limit=30
            -Wl,--thinlto-cache-dir=LinkCache -Wl,--thinlto-cache-policy=cache_size_bytes=1g)
    endif()
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
endfunction()

# The executables find the engine's files beside them, so no path of this machine is compiled in.
function(_lantern_link_engine_data)
    set(links "")
    foreach(folder config content plugins engine/scripting/managed)
        if(IS_DIRECTORY "${LANTERN_ROOT}/${folder}")
            cmake_path(GET folder FILENAME name)
            set(link "${binaries}/EngineData/${name}")
            add_custom_command(OUTPUT "${link}"
                COMMAND "${CMAKE_COMMAND}" -E create_symlink "${LANTERN_ROOT}/${folder}" "${link}"
                VERBATIM COMMENT "Linking the engine's ${folder}")
            list(APPEND links "${link}")
        endif()
    endforeach()
    add_custom_target(lantern-engine-data DEPENDS ${links})
endfunction()

# Reads the caller's `binaries`, and the variables of the project's plan.
function(_lantern_add_monoliths)
    _lantern_link_engine_data()
    _lantern_add_game(lantern-game "${LANTERN_GAME_NAME}" Engine Client ${LANTERN_CLIENT_MODULES})
    _lantern_add_game(lantern-game-headless "${LANTERN_GAME_NAME}-Headless" Engine ${LANTERN_HEADLESS_MODULES})
    _lantern_add_packaged_game(lantern-package "${LANTERN_GAME_NAME}-Package" Engine Client ${LANTERN_CLIENT_MODULES})
    _lantern_add_packaged_game(lantern-package-server "${LANTERN_GAME_NAME}-ServerPackage" Engine
        ${LANTERN_HEADLESS_MODULES})
    get_property(tests GLOBAL PROPERTY LANTERN_TEST_PROGRAMS)
    foreach(target IN LISTS tests)
        _lantern_make_monolith(${target} Engine Client ${LANTERN_CLIENT_MODULES})
    endforeach()
    cmake_language(DEFER CALL _lantern_keep_modules_whole)
endfunction()
