lantern_module(ArenaClient PUBLIC_DEPENDS Arena Client TEST_DEPENDS Audio)
