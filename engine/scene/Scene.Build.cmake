lantern_module(Scene
    PUBLIC_DEPENDS World Assets Physics Navigation
    TEST_NEEDS lantern-cooker)
