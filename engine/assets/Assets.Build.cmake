lantern_module(Assets
    NO_REFLECTION
    PRIVATE_LIBRARIES xxhash zstd
    TEST_LIBRARIES xxhash)
