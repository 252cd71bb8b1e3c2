lantern_program(Cooker
    NO_REFLECTION
    PRIVATE_DEPENDS Cook)
