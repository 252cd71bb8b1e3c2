#include "WorldFixture.h"

#include <lantern/object/detail/Serialization.h>
#include <lantern/world/detail/RuntimeClass.h>

namespace lantern::test
{
using detail::RuntimeMembers;
using detail::RuntimeTypes;
using testing::ElementsAre;
using testing::HasSubstr;

namespace
{
/// The least that a language needs. Its code only says what it was asked to run.
class TellingClass final : public detail::RuntimeClass
{
public:
    using RuntimeClass::RuntimeClass;

    std::vector<std::string> Take() const { return std::exchange(told_, {}); }

    RuntimeTypes types;

private:
    bool RunOverride(Object& object, int id, const detail::Method& hook, detail::HookCall& call) const override
    {
        told_.push_back(Format("{} {}", hook.name, id));
        call.outcome = detail::InvokeInherited(*GetClass().GetParent(), hook, object, call.arguments, call.result);
        return true;
    }
    void RunFunction(Object&, int id, const Function* function, std::span<void* const> arguments, void*) const override
    {
        told_.push_back(function ? Format("{} {}", function->name, *static_cast<std::string*>(arguments[0]))
                                 : Format("OnChange {}", id));
    }
    void RunTick(Object&, int id, float) const override { told_.push_back(Format("one tick {}", id)); }
    void RunTicks(const detail::TickRange& range, int id, float) const override
    {
        told_.push_back(Format("{} ticks {}", std::popcount(range.enabled[range.firstBlock]), id));
    }

    mutable std::vector<std::string> told_;
};

const Type* const TextType = RuntimeTypes::FindBuiltIn("string");
}

struct RuntimeClasses : PlayingWorld
{
    Actor& Register(RuntimeMembers members)
    {
        Must(made->Check(members));
        made->Define(std::move(members));
        classes.AddRuntimeClass(made->GetClass(), made);
        ClassRegistry::MakeDefaults(made->GetClass());
        return *world->SpawnActor<Actor>(made->GetClass());
    }
    void Set(Object& object, std::string_view values) const
    {
        Must(ReadProperties(object, Must(Json::Parse(values, "values")), {"values", classes}));
    }
    static std::string Save(const Object& object)
    {
        std::string text = WriteProperties(object, object.GetClass().GetDefaults(), [](const Object&, const Object&) {
                               return std::string();
                           }).ToText();
        std::erase_if(text, [](char each) { return each == ' ' || each == '\n' || each == '"'; });
        return text;
    }

    std::shared_ptr<TellingClass> made =
        std::make_shared<TellingClass>(TellingClass::Heading{.name = "Told", .spareBytes = 48}, ClassOf<Probe>());
};

TEST_F(RuntimeClasses, OverrideHooksTickAndTakeCalls)
{
    const RuntimeMembers members{
        .properties = {{.name = "Word", .type = TextType, .isReplicated = true, .onChangeId = 1}},
        .functions = {{"Say", {{"word", TextType}}, nullptr, NetTarget::Server, true, 2}},
        .ticks = {{.name = "Think", .id = 3}},
        .overrides = {{"BeginPlay", 4}}};
    Actor* first = nullptr;
    EXPECT_THAT(Record([&] { first = &Register(members); }), testing::Contains("Told.BeginPlay").Times(1));
    EXPECT_THAT(made->Take(), ElementsAre("BeginPlay 4", "OnChange 1"));

    world->SpawnActor<Actor>(made->GetClass());
    made->Take();
    Set(*first, R"({"Word": "new"})");
    std::string word = "hello";
    void* const arguments[] = {&word};
    made->GetClass().FindFunction("Say")->call(*first, arguments, nullptr);
    Frame();
    EXPECT_THAT(made->Take(), ElementsAre("Say hello", "OnChange 1", "2 ticks 3"));
}

TEST_F(RuntimeClasses, KeepTheirObjectsValuesWhenTheyAreDefinedAgain)
{
    const Type& page =
        made->types.AddStruct("Page", {{"Number", RuntimeTypes::FindBuiltIn("uint8")}, {"Text", TextType}});
    const RuntimeMembers::Value pages{.name = "Pages", .type = &made->types.AddMap(made->types.AddArray(page))};
    Actor& book = Register({.properties = {pages, {.name = "Title", .type = TextType}}});
    Set(book,
        R"({"Title": "a_title_too_long_to_lie_within_its_string", "Pages": {"one": [{"Number": 7, "Text": "x"}]}})");

    const RuntimeMembers::Value renamed{.name = "Heading", .type = TextType, .formerNames = {"Title"}};
    made->Define(
        {.properties = {{.name = "Author", .type = TextType}, renamed, pages}, .ticks = {{.name = "Age", .id = 5}}});
    Set(book, R"({"Author": "nobody"})");
    EXPECT_EQ(Save(book),
              "{Author:nobody,Heading:a_title_too_long_to_lie_within_its_string,Pages:{one:[{Number:7,Text:x}]}}");
    Frame();
    EXPECT_THAT(made->Take(), ElementsAre("1 ticks 5"));

    EXPECT_THAT(Refusal(made->Check({.properties = {{.name = "More", .type = TextType}}})), HasSubstr("no room left"));
    EXPECT_THAT(Refusal(made->Check({.properties = {{.name = "tags", .type = TextType}}})),
                HasSubstr("another property"));
    EXPECT_THAT(Refusal(made->Check({.overrides = {{"Destroy", 0}}})), HasSubstr("cannot override Destroy"));
}
}
