lantern_program(Cli NO_REFLECTION PRIVATE_DEPENDS Modules Assets)
