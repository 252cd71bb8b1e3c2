lantern_module(Object PUBLIC_DEPENDS Core)
