# What the prebuilt Jolt was compiled with. Its own CMake target adds more in some configurations, wrongly.
set(LANTERN_JOLT_DEFINES JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM JPH_NO_DEBUG
    JPH_USE_AVX2 JPH_USE_AVX JPH_USE_SSE4_1 JPH_USE_SSE4_2 JPH_USE_LZCNT JPH_USE_TZCNT JPH_USE_F16C)

lantern_module(Physics
    NO_REFLECTION
    PRIVATE_LIBRARIES Jolt
    PRIVATE_DEFINES ${LANTERN_JOLT_DEFINES})

# Jolt has no run-time type information, so classes derived from its own can have none. The shared header has it.
target_compile_options(Physics PRIVATE -fno-rtti)
set_target_properties(Physics PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
