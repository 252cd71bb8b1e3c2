lantern_module(Assets
    NO_REFLECTION
    PRIVATE_LIBRARIES xxhash
    TEST_LIBRARIES xxhash)
