lantern_module(Http NO_REFLECTION COMPILE_OPTIONS -Oz -g1 COMPILE_ALONE src/Http.cpp)
# cpp-httplib is large and no frame waits for it, so it is optimised for size, which the shared header is not.
set_target_properties(Http PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
