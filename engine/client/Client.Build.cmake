lantern_module(Client
    PUBLIC_DEPENDS Engine Render
    PRIVATE_DEPENDS Window
    TEST_DEPENDS Engine)
