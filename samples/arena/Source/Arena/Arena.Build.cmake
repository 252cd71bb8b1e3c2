lantern_module(Arena PUBLIC_DEPENDS Engine)
