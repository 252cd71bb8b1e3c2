lantern_module(Client
    PUBLIC_DEPENDS Engine Render Ui
    PRIVATE_DEPENDS Audio Window
    TEST_DEPENDS Audio Engine
    TEST_NEEDS lantern-cooker)
