# Finds a target's sources, and adds the generated ones: its module record and its reflection.

execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-resource-dir
    OUTPUT_VARIABLE LANTERN_CLANG_RESOURCE_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

file(CONFIGURE OUTPUT "${LANTERN_GENERATED_DIR}/Empty.cpp" CONTENT "")
foreach(header Precompiled PrecompiledTests)
    add_library(Lantern${header} OBJECT EXCLUDE_FROM_ALL "${LANTERN_GENERATED_DIR}/Empty.cpp")
    target_precompile_headers(Lantern${header} PRIVATE "${LANTERN_CMAKE_DIR}/${header}.h")
endforeach()

# Lets a folder named like "Game [old]" stand in a glob.
function(lantern_escape_glob result path)
    string(REGEX REPLACE "([][*?])" "[\\1]" escaped "${path}")
    set(${result} "${escaped}" PARENT_SCOPE)
endfunction()

# Sets <prefix>_sources and <prefix>_headers to the files below a folder, less those of its tests.
function(_lantern_find_files prefix folder)
    lantern_escape_glob(pattern "${folder}")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/*.cpp" "${pattern}/*.h" "${pattern}/*.hpp")
    list(FILTER files EXCLUDE REGEX "^[Tt]ests/|(^|/)fixtures/|(^|/)\\.")
    list(TRANSFORM files PREPEND "${folder}/")
    set(sources ${files})
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER files EXCLUDE REGEX "\\.cpp$")
    set(${prefix}_sources ${sources} PARENT_SCOPE)
    set(${prefix}_headers ${files} PARENT_SCOPE)
endfunction()

# Sets `declarations` and `list` to the C++ that declares and lists the records of the modules that follow.
function(_lantern_name_records declarations list)
    set(lines "")
    set(items "")
    foreach(module IN LISTS ARGN)
        string(APPEND lines "LN_DECLARE_MODULE_RECORD(${module});\n")
        string(APPEND items "LanternModule_${module}, ")
    endforeach()
    set(${declarations} "${lines}" PARENT_SCOPE)
    set(${list} "${items}" PARENT_SCOPE)
endfunction()

function(_lantern_add_record target name)
    _lantern_name_records(declarations dependencies ${ARGN})
    configure_file("${LANTERN_CMAKE_DIR}/ModuleRecord.cpp.in" "${LANTERN_GENERATED_DIR}/${name}.record.cpp" @ONLY)
    target_sources(${target} PRIVATE "${LANTERN_GENERATED_DIR}/${name}.record.cpp")
    target_compile_definitions(${target} PRIVATE LN_MODULE_NAME=${name})
endfunction()

function(_lantern_add_reflection target name precompiled)
    set(base "${LANTERN_GENERATED_DIR}/${name}")
    set(pch "${CMAKE_BINARY_DIR}/CMakeFiles/${precompiled}.dir/cmake_pch.hxx.pch")
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_dir)
    set(arguments "${CMAKE_CXX_COMPILER}" "--config=${compiler_dir}/x86_64-conda-linux-gnu-clang++.cfg"
        "-resource-dir=${LANTERN_CLANG_RESOURCE_DIR}" ${LANTERN_FLAGS} -include-pch "${pch}"
        "-I$<JOIN:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,\n-I>"
        "-D$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,\n-D>")
    list(JOIN arguments "\n" arguments)
    list(JOIN ARGN "\n" headers)
    file(GENERATE OUTPUT "${base}.arguments" CONTENT "${arguments}\n")
    file(GENERATE OUTPUT "${base}.headers" CONTENT "${headers}\n")
    add_custom_command(OUTPUT "${base}.reflection.cpp"
        COMMAND lantern-reflector ${name} "${base}.headers" "${base}.arguments" "${base}.reflection.cpp" "${base}.d"
        DEPENDS lantern-reflector ${precompiled} "${pch}" "${base}.headers" "${base}.arguments" ${ARGN}
        DEPFILE "${base}.d" DEPENDS_EXPLICIT_ONLY VERBATIM COMMENT "Reflecting ${name}")
    target_sources(${target} PRIVATE "${base}.reflection.cpp")
endfunction()

# What modules, programs and tests have in common. Reads the caller's arg_* variables.
function(_lantern_set_up target name folder precompiled)
    _lantern_find_files(own "${folder}")
    target_sources(${target} PRIVATE ${own_sources})
    target_include_directories(${target} PRIVATE "${folder}")
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
    if(LANTERN_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
    endif()
    foreach(file IN LISTS arg_COMPILE_ALONE)
        set_source_files_properties("${folder}/${file}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
    if(NOT arg_NO_REFLECTION AND own_headers)
        _lantern_add_reflection(${target} ${name} ${precompiled} ${own_headers})
    endif()
endfunction()

function(_lantern_set_up_executable target)
    if(CMAKE_BUILD_TYPE STREQUAL "ThreadSanitizer")
        target_sources(${target} PRIVATE "${LANTERN_CMAKE_DIR}/RaceSuppressions.cpp")
    endif()
endfunction()
