lantern_module(Character
    PUBLIC_DEPENDS Gameplay
    PRIVATE_DEPENDS Replication
    TEST_DEPENDS Testing
    TEST_NEEDS lantern-cooker)
