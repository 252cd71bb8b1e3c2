lantern_module(Navigation
    NO_REFLECTION
    PRIVATE_LIBRARIES Recast Detour DetourCrowd xxhash
    TEST_LIBRARIES xxhash)
