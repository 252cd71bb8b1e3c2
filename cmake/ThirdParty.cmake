# lantern_module(THIRD_PARTY): someone else's C or C++, as source or prebuilt. It is a library like any other module,
# so that all its users share one copy of its globals.

function(_lantern_find_third_party_sources result)
    lantern_escape_glob(root "${folder}")
    set(sources "")
    foreach(pattern IN LISTS arg_SOURCES)
        file(GLOB matches CONFIGURE_DEPENDS "${root}/${pattern}")
        if(NOT matches)
            _lantern_refuse("${CMAKE_CURRENT_LIST_FILE}" "SOURCES names ${pattern}, which matches no file")
        endif()
        list(APPEND sources ${matches})
    endforeach()
    if(NOT arg_SOURCES AND NOT arg_PREBUILT)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/*.c" "${root}/*.cc" "${root}/*.cpp" "${root}/*.cxx")
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Reads the caller's `folder` and arg_* variables.
function(_lantern_set_up_third_party name public_folder)
    _lantern_find_third_party_sources(sources)
    target_sources(${name} PRIVATE ${sources})
    target_include_directories(${name} PUBLIC "${public_folder}" PRIVATE "${folder}")

    # Its code has no API macro to export it, and its warnings are not the game's to mend.
    set(options ${LANTERN_FLAGS})
    list(FILTER options EXCLUDE REGEX "^-fvisibility")
    list(TRANSFORM options REPLACE "^-std=.*" "$<$<COMPILE_LANGUAGE:CXX>:\\0>")
    set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "${options};-w" SYSTEM ON)

    # Its users link a prebuilt file too: a shared one's symbols, and an archive's hidden ones, are found nowhere else.
    list(APPEND arg_PUBLIC_LIBRARIES ${arg_PREBUILT})
    list(APPEND arg_PRIVATE_DEPENDS Core)
    _lantern_apply_arguments(${name})
    foreach(file IN LISTS arg_PREBUILT)
        if(file MATCHES "\\.a$")
            set_property(TARGET ${name} PROPERTY "LINK_LIBRARY_OVERRIDE_${file}" WHOLE_ARCHIVE)
        elseif(NOT file MATCHES "\\.so(\\.[0-9]+)*$")
            _lantern_refuse("${CMAKE_CURRENT_LIST_FILE}" "PREBUILT names ${file}, which is neither .a nor .so")
        endif()
    endforeach()

    _lantern_add_record(${name} ${name} ${arg_PUBLIC_DEPENDS} ${arg_PRIVATE_DEPENDS})
    # The record is the engine's code, whichever older standard COMPILE_OPTIONS chooses for the rest.
    set_source_files_properties("${LANTERN_GENERATED_DIR}/${name}.record.cpp" PROPERTIES COMPILE_OPTIONS -std=c++23)
endfunction()
