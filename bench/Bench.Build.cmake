# Movers.cpp is compiled by itself, as a game's files are, so that its ticks are not inlined into their loops.
lantern_program(Bench
    PRIVATE_DEPENDS Engine Render Transport
    # Scripting is no dependency, which would start it in games that have no scripts.
    PRIVATE_LIBRARIES Scripting Jolt Recast Detour DetourCrowd
    PRIVATE_DEFINES ${LANTERN_JOLT_DEFINES}
    COMPILE_ALONE BareCrowd.cpp BareJolt.cpp Movers.cpp)
# The editor is loaded only for its own benchmark: its libraries would count towards the memory of `startup`.
if(TARGET Editor)
    add_dependencies(lantern-bench Editor LevelTools)
endif()
