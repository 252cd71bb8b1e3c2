lantern_module(Editor PUBLIC_DEPENDS Client PUBLIC_LIBRARIES imgui PRIVATE_DEPENDS Graphs Transport Window
    TEST_DEPENDS Engine TEST_NEEDS lantern-cli lantern-cooker LevelTools)
