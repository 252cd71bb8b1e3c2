lantern_module(Gameplay PUBLIC_DEPENDS Scene)
