lantern_module(Scripting
    NO_REFLECTION
    PUBLIC_DEPENDS Engine
    PRIVATE_LIBRARIES xxhash
    TEST_DEPENDS Testing
    TEST_NEEDS lantern-player GameplayExtras)
