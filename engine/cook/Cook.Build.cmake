lantern_module(Cook
    NO_REFLECTION
    PUBLIC_DEPENDS Assets
    PRIVATE_LIBRARIES assimp meshoptimizer png turbojpeg sndfile xxhash
    TEST_LIBRARIES png sndfile)
