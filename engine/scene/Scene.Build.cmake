lantern_module(Scene PUBLIC_DEPENDS World Assets)
