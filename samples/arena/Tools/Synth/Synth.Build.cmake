lantern_program(Synth
    NO_REFLECTION
    PRIVATE_DEPENDS Core
    PRIVATE_LIBRARIES sndfile)
