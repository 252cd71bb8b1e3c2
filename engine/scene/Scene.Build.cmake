lantern_module(Scene
    PUBLIC_DEPENDS World Assets Physics
    TEST_NEEDS lantern-cooker)
