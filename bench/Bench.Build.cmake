# Movers.cpp is compiled by itself, as a game's files are, so that its ticks are not inlined into their loops.
lantern_program(Bench
    PRIVATE_DEPENDS Engine Transport
    PRIVATE_LIBRARIES Jolt
    PRIVATE_DEFINES ${LANTERN_JOLT_DEFINES}
    COMPILE_ALONE BareJolt.cpp Movers.cpp)
