lantern_module(Gameplay PUBLIC_DEPENDS Scene TEST_DEPENDS Testing)
