lantern_module(World PUBLIC_DEPENDS Object PRIVATE_DEPENDS Assets COMPILE_ALONE src/Entities.cpp)
