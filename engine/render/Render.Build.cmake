lantern_module(Render
    NO_REFLECTION
    PUBLIC_DEPENDS Assets Rhi
    PRIVATE_LIBRARIES png
    TEST_LIBRARIES png)

include("${CMAKE_CURRENT_LIST_DIR}/Shaders.cmake")
