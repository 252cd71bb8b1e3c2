lantern_module(FlagsClient PUBLIC_DEPENDS Flags Client)
