lantern_module(Teams PUBLIC_DEPENDS Engine)
