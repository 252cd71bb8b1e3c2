#include "TestSupport.h"

#include <lantern/core/detail/Os.h>

namespace lantern::test
{
namespace
{
struct Mistake
{
    const char* name;
    const char* code; ///< The mistake is on its second line.
    const char* message;
};

#define IN_ACTOR(members) "LN_CLASS() class A : public Actor { LN_BODY(A) public:\n" members " };"

constexpr Mistake Mistakes[] = {
    {"UnknownSpecifier", IN_ACTOR("LN_PROPERTY(Edti) int x;"), "no specifier 'Edti'; did you mean 'Edit'?"},
    {"SpecifierWithoutValue", IN_ACTOR("LN_PROPERTY(Min) int x;"), "Min needs a value"},
    {"MinAboveMax", IN_ACTOR("LN_PROPERTY(Min = 2, Max = 1) int x;"), "Min is above Max"},
    {"RawPointer", IN_ACTOR("LN_PROPERTY() Actor* x;"), "use lantern::Handle<Actor>"},
    {"RawPointerInVector", IN_ACTOR("LN_PROPERTY() std::vector<Actor*> x;"), "use lantern::Handle<Actor>"},
    {"UnsupportedType", IN_ACTOR("LN_PROPERTY() std::optional<int> x;"), "cannot be reflected"},
    {"PlainEnum", IN_ACTOR("enum class E { One }; LN_PROPERTY() E x;"), "needs LN_ENUM()"},
    {"ConstProperty", IN_ACTOR("LN_PROPERTY() const int x = 1;"), "cannot be const"},
    {"StaticProperty", IN_ACTOR("LN_PROPERTY() static int x;"), "before a data member"},
    {"TwoOfOneName", IN_ACTOR("LN_PROPERTY() int x; LN_PROPERTY() int x_;"), "also has a property named X"},
    {"NameOfAGetter", IN_ACTOR("LN_PROPERTY() int tags;"), "also has a property named Tags"},
    {"GetterWithoutSetter", IN_ACTOR("LN_PROPERTY() int GetX() const;"), "or with a Setter before a method"},
    {"MissingSetter", IN_ACTOR("LN_PROPERTY(Setter = SetX) int x;"), "has no method 'SetX'"},
    {"TwoDeclarators", IN_ACTOR("LN_PROPERTY() int x = 1, y = 2;"), "describes one member"},
    {"PrerequisiteIsNoTick", IN_ACTOR("LN_TICK(After = Actor.SetLocation) void Spin(float);"), "has no tick"},
    {"BeforeNothing", IN_ACTOR("LN_PROPERTY()"), "must stand just before"},
    {"OverloadedFunction", IN_ACTOR("LN_FUNCTION() void F(); void F(int);"), "cannot be overloaded"},
    {"OutParameter", IN_ACTOR("LN_FUNCTION() void F(int& x);"), "values or const references"},
    {"UnmarkedReplicated", IN_ACTOR("Replicated<int> x;"), "needs LN_PROPERTY() before it"},
    {"HandlerOfAPlainProperty", IN_ACTOR("LN_PROPERTY(OnChange = F) int x; void F();"), "is for a lantern::Replicated"},
    {"MissingHandler", IN_ACTOR("LN_PROPERTY(OnChange = F) Replicated<int> x;"), "has no method 'F'"},
    {"TwoConditions", IN_ACTOR("LN_PROPERTY(OwnerOnly, SkipOwner) Replicated<int> x;"), "rule each other out"},
    {"ReplicatedInAStruct", "LN_STRUCT() struct S {\nLN_PROPERTY() Replicated<int> x; };", "only an Actor or"},
    {"PredictedOutsideACharacter", IN_ACTOR("LN_PROPERTY(Predicted) float x;"), "a property of a Character"},
    {"PredictedHandle", IN_ACTOR("LN_PROPERTY(Predicted) Handle<Actor> x;"), "is for a plain number"},
    {"ListAsMoveInput", IN_ACTOR("LN_PROPERTY(MoveInput) std::vector<int> x;"), "is for a plain number"},
    {"RemoteWithoutWork", IN_ACTOR("LN_FUNCTION(Server) void Fire(int);"), "needs a method OnFire"},
    {"RemoteWithABody", IN_ACTOR("LN_FUNCTION(Server) void Fire() {} void OnFire();"), "with no body"},
    {"TickSignature", IN_ACTOR("LN_TICK() void Spin();"), "void Name(float dt)"},
    {"TickPriority", IN_ACTOR("LN_TICK(FrameEnd = 300) void Spin(float);"), "a priority is 0 to 255"},
    {"TickInterval", IN_ACTOR("LN_TICK(Interval = -1) void Spin(float);"), "an interval is 0 to 86400 seconds"},
    {"TickPreference", IN_ACTOR("LN_TICK(AfterInStage = Acter) void Spin(float);"), "did you mean 'Actor'?"},
    {"TickPrerequisite", IN_ACTOR("LN_TICK(After = Acter) void Spin(float);"), "did you mean 'Actor'?"},
    {"TickPrerequisiteMethod", IN_ACTOR("LN_TICK(After = Actor.Tock) void Spin(float);"), "Actor has no tick 'Tock'"},
    {"ConstructorWithParameters", "LN_CLASS()\nclass A : public Actor { LN_BODY(A) A(int); };", "without parameters"},
    {"NoBody", "LN_CLASS()\nclass A : public Actor {};", "A needs LN_BODY(A)"},
    {"WrongBody", "LN_CLASS() class A : public Actor {\nLN_BODY(Actor) };", "must be LN_BODY(A)"},
    {"NoClassMacro", "class A : public Actor {\nLN_BODY(A) };", "has no LN_CLASS()"},
    {"NotAnObject", "LN_CLASS()\nclass A { LN_BODY(A) };", "the first base of A"},
    {"PrivateBase", "LN_CLASS()\nclass A : Actor { LN_BODY(A) };", "the first base of A"},
    {"Template", "\nLN_CLASS() template <class T> class A : public Actor {};", "not a template"},
    {"PlainCppError", IN_ACTOR("LN_PROPERTY() Missing x;"), "unknown type name 'Missing'"},
};
}

class WrongAnnotation : public testing::TestWithParam<Mistake>
{
};

TEST_P(WrongAnnotation, IsAnErrorAtItsFileAndLine)
{
    const Scratch folder;
    const std::string header = folder.Write(
        "A.h", std::string("#include <lantern/world/Actor.h>\nusing namespace lantern;\n") + GetParam().code + "\n");
    const std::string binaries = os::GetEngineBinaryFolder();
    const os::ProcessResult run = Must(
        os::RunProcess({.arguments = {binaries + "/lantern-reflector", "Game", folder.Write("headers", header),
                                      binaries + "/../generated/World.arguments", folder / "out.cpp", folder / "out.d"},
                        .errors = os::ProcessOptions::Stream::Capture}));
    EXPECT_EQ(run.exitStatus, 2);
    EXPECT_THAT(run.errors, testing::StartsWith(header + ":4:"));
    EXPECT_THAT(run.errors, testing::HasSubstr(GetParam().message));
    EXPECT_FALSE(IsFile(folder / "out.cpp"));
}

INSTANTIATE_TEST_SUITE_P(Each, WrongAnnotation, testing::ValuesIn(Mistakes),
                         [](const auto& each) { return each.param.name; });
}
