cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH LANTERN_TOOLCHAIN_BIN)

lantern_module(Ui
    PUBLIC_DEPENDS Object
    PRIVATE_DEPENDS Assets Render
    PRIVATE_LIBRARIES litehtml gumbo freetype harfbuzz fribidi
    COMPILE_OPTIONS -isystem "${LANTERN_TOOLCHAIN_BIN}/../include/freetype2"
    COMPILE_ALONE src/text/BuiltInFonts.cpp
    TEST_DEPENDS Assets Render)

set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/src/text/BuiltInFonts.cpp" PROPERTIES
    COMPILE_OPTIONS "--embed-dir=${LANTERN_TOOLCHAIN_BIN}/../fonts;-Wno-c23-extensions")
