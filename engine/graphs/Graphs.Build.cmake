lantern_module(Graphs
    NO_REFLECTION
    PUBLIC_DEPENDS World
    TEST_DEPENDS Testing)
