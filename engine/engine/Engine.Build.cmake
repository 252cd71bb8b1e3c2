lantern_module(Engine PUBLIC_DEPENDS Gameplay Modules)
