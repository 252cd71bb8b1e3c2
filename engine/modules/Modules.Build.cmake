lantern_module(Modules NO_REFLECTION PUBLIC_DEPENDS Core)
