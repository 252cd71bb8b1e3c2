#include "UiFixture.h"

namespace lantern::test
{
using Binding = UiTest;

TEST_F(Binding, TextFollowsPropertiesOfEachKind)
{
    Open("<p>{{Text}}, {{Count}}, {{Level}}, {{IsOn}}, {{Mood}}, {{Tint}}</p>");
    EXPECT_EQ(Read(), ", 0, 0, false, Calm, rgba(255,0,0,1)");
    std::tie(form->text, form->count, form->level, form->isOn, form->mood) =
        std::tuple("é", -3, 1.25F, true, Mood::Wild);
    EXPECT_EQ(Read(), "é, -3, 1.25, true, Wild, rgba(255,0,0,1)");
}

TEST_F(Binding, ExpressionsComputeAndCallFunctions)
{
    Open("<p>{{1 + Count * 2}} {{Twice(Count) % 5}} {{Count > 3 && !IsOn ? 'many' : 'few'}} {{fixed(Count / 3, 2)}} "
         "{{round(2.6)}} {{Count / 0}} {{'n' + Count}}</p>")
        .count = 4;
    EXPECT_EQ(Read(), "9 3 many 1.33 3 0 n4");
}

TEST_F(Binding, APathThroughAnEmptyHandleShowsNothing)
{
    Open("<p>[{{Other.Age}}]</p>");
    EXPECT_EQ(Read(), "[]");
    auto& other = heap.Create<Owner>();
    form->other = other;
    EXPECT_EQ(Read(), "[7]");
    heap.Destroy(other);
    EXPECT_EQ(Read(), "[]");
}

TEST_F(Binding, ListsAndMapsRepeatAndFollowTheirItems)
{
    Open(R"(<p ui-for="each, index in Entries" ui-if="each.Points > 0">{{index}} {{each.Name}}</p>
            <p ui-for="number, key in Stock">{{key}}={{number}}</p><p>{{Entries.Count}}</p>)");
    EXPECT_EQ(Read(), "0");
    form->entries = {{"Ada", 1}, {"Bob", 0}, {"Cy", 2}};
    form->stock = {{"oil", 3}};
    EXPECT_EQ(Read(), "0 Ada|2 Cy|oil=3|3");
    form->entries.erase(form->entries.begin());
    EXPECT_EQ(Read(), "1 Cy|oil=3|2");
}

TEST_F(Binding, BoundTextStaysTextWhateverItHolds)
{
    Open("<p id='line'>{{Text}}</p>");
    for (const char* text : {"<b>x</b>", "&lt;&amp;", "{{Count}}", "</p><button>", "<style>p{display:none}</style>"})
    {
        form->text = text;
        EXPECT_EQ(Read(), text);
    }
    form->text = "a\xFF\x01z";
    EXPECT_EQ(Read(), "a\uFFFD z");
}

TEST_F(Binding, BoundTextCannotLeaveItsAttributeOrItsCssValue)
{
    Open(R"(<div id="box" class="{{Text}}" style="height: 10px; width: 20px; color: {{Text}}"></div>)");
    for (const char* text : {"red; width: 300px", "\" style=\"width: 300px", "red } div { width: 300px"})
    {
        form->text = text;
        EXPECT_EQ(Area("box").GetSize(), Vec2(20, 10)) << text;
    }
}

TEST_F(Binding, ClassesAndStylesFollowProperties)
{
    Open(
        R"(<style>.tall { height: 50px }</style><div id="box" ui-class-tall="IsOn" style="width: {{Count}}px"></div>)");
    form->count = 30;
    EXPECT_EQ(Area("box").GetSize(), Vec2(30, 0));
    form->isOn = true;
    EXPECT_EQ(Area("box").GetSize(), Vec2(30, 50));
}

TEST_F(Binding, LayoutHappensOnlyWhenSomethingThatShowsHasChanged)
{
    Open(R"(<p>{{Count}}</p><p ui-if="IsOn">{{Text}}</p><progress ui-value="Level"></progress>)");
    auto layouts = [this, last = ui->CountLayouts()] mutable {
        for (int frame = 0; frame < 10; ++frame)
            Draw();
        const std::uint64_t before = std::exchange(last, ui->CountLayouts());
        return last - before;
    };
    EXPECT_EQ(layouts(), 0U);
    form->text = "hidden";
    Mouse(InputEvent::Type::MouseMove, {5, 15});
    EXPECT_EQ(layouts(), 0U);
    const std::size_t vertices = Draw().vertices.size();
    form->level = 5;
    EXPECT_EQ(layouts(), 0U);
    EXPECT_GT(Draw().vertices.size(), vertices);
    form->count = 1;
    EXPECT_EQ(layouts(), 1U);
    host.place.area.max.x = 700;
    EXPECT_EQ(layouts(), 1U);
    form->isVisible = false;
    form->count = 2;
    EXPECT_EQ(layouts(), 0U);
}

TEST_F(Binding, AWidgetClosesWithItsOwnerOrFromItsOwnButton)
{
    const Handle<Form> first = Open("<button id='close' ui-click='Close()'>x</button>");
    Click("close");
    EXPECT_FALSE(first);
    const Handle<Form> second = Open("<p>x</p>");
    heap.Destroy(*owner.Get());
    EXPECT_THAT(Draw().draws, IsEmpty());
    EXPECT_FALSE(second);
}
}
