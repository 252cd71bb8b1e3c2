lantern_module(Cook
    NO_REFLECTION
    PUBLIC_DEPENDS Assets
    PRIVATE_LIBRARIES assimp meshoptimizer png turbojpeg sndfile xxhash shaderc
    TEST_LIBRARIES png sndfile)

include("${CMAKE_CURRENT_LIST_DIR}/ShaderLibrary.cmake")
