lantern_program(Mason
    NO_REFLECTION
    PRIVATE_DEPENDS Core)
