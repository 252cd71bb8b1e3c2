lantern_program(Reflector
    NO_REFLECTION
    PRIVATE_DEPENDS Core
    PRIVATE_LIBRARIES clang
    TEST_NEEDS World)
