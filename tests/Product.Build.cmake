# The engine as a user meets it: through the launcher, in real processes.
lantern_tests(Product
    NO_REFLECTION
    TEST_LIBRARIES Core Assets
    TEST_NEEDS lantern-cli lantern-player lantern-cooker Client Scripting)
if(TARGET Editor AND TARGET ProductTests)
    add_dependencies(ProductTests Editor)
endif()
