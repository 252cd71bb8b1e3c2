lantern_module(Viewer PRIVATE_DEPENDS Client)
