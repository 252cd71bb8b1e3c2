# Compiles each shader to a list of numbers, and lists them for src/Shaders.cpp, so that a game carries no compiler.
block()
    cmake_path(REPLACE_FILENAME CMAKE_CXX_COMPILER glslc OUTPUT_VARIABLE glslc)
    lantern_escape_glob(pattern "${CMAKE_CURRENT_LIST_DIR}/shaders")
    file(GLOB shaders CONFIGURE_DEPENDS "${pattern}/*.vert" "${pattern}/*.frag" "${pattern}/*.comp")
    file(MAKE_DIRECTORY "${LANTERN_GENERATED_DIR}/Render/spirv")
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader FILENAME name)
        set(output "${LANTERN_GENERATED_DIR}/Render/spirv/${name}.inc")
        add_custom_command(OUTPUT "${output}"
            COMMAND "${glslc}" --target-env=vulkan1.3 -O -Werror -mfmt=num -MD -MF "${output}.d" -o "${output}" "${shader}"
            DEPENDS "${shader}" DEPFILE "${output}.d" DEPENDS_EXPLICIT_ONLY VERBATIM COMMENT "Compiling ${name}")
        target_sources(Render PRIVATE "${output}")
        string(REPLACE "." "" array "${name}Words")
        string(APPEND arrays "constexpr std::uint32_t ${array}[] = {\n#include \"${name}.inc\"\n};\n")
        string(APPEND rows "{\"${name}\", ${array}},\n")
    endforeach()
    file(CONFIGURE OUTPUT "${LANTERN_GENERATED_DIR}/Render/spirv/All.inc"
        CONTENT "${arrays}constexpr BuiltInShader BuiltInShaders[] = {\n${rows}};\n")
    target_include_directories(Render PRIVATE "${LANTERN_GENERATED_DIR}/Render")
endblock()
