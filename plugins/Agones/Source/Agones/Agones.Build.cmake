lantern_module(Agones NO_REFLECTION PRIVATE_DEPENDS Engine Http TEST_DEPENDS Testing)
