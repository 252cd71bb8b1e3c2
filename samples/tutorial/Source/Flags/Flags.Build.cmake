lantern_module(Flags PUBLIC_DEPENDS Engine Teams)
