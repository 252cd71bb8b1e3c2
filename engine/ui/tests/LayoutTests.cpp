#include "UiFixture.h"

#include <lantern/assets/detail/CookedMedia.h>

namespace lantern::test
{
using Layout = UiTest;

TEST_F(Layout, FlexBoxesShareOutAndAlign)
{
    Open(R"(<div style="display: flex; gap: 10px; width: 320px; height: 100px; align-items: center">
              <div id="fixed" style="width: 60px; height: 20px"></div><div id="one" style="flex: 1; height: 40px"></div>
              <div id="three" style="flex: 3; align-self: stretch"></div></div>
            <div style="display: flex; flex-direction: column; height: 200px; justify-content: flex-end">
              <div id="last" style="height: 30px"></div></div>)");
    EXPECT_EQ(Area("fixed"), Rect({0, 40}, {60, 60}));
    EXPECT_EQ(Area("one"), Rect({70, 30}, {130, 70}));
    EXPECT_EQ(Area("three"), Rect({140, 0}, {320, 100}));
    EXPECT_EQ(Area("last"), Rect({0, 270}, {800, 300}));
}

TEST_F(Layout, AbsoluteBoxesFollowTheEdgesOfAResizedPicture)
{
    Open(R"(<div id="corner" style="position: absolute; right: 10px; bottom: 20px; width: 30px; height: 10%"></div>)");
    EXPECT_EQ(Area("corner"), Rect({760, 520}, {790, 580}));
    host.place.area.max = {400, 300};
    EXPECT_EQ(Area("corner"), Rect({360, 250}, {390, 280}));
    host.place.area.max = {1, 1};
    EXPECT_EQ(Area("corner").max, Vec2(-9, -19));
}

TEST_F(Layout, LengthsTextAndClicksScaleWithTheWindowOrTheDisplay)
{
    Open(
        R"x(<div id="box" style="width: 100px; height: 2em" ui-click="Count = 1"></div><span id="words">Lantern</span>)x");
    const float width = Area("words").GetSize().x;
    host.place.windowScale = 2;
    host.place.displayScale = 1.5F;
    EXPECT_EQ(Area("box").GetSize(), Vec2(200, 64));
    EXPECT_NEAR(Area("words").GetSize().x, 2 * width, 2);
    ClickAt({190, 60});
    EXPECT_EQ(form->count, 1);
    form->scalesWithWindow = false;
    EXPECT_EQ(Area("box").GetSize(), Vec2(150, 48));
}

TEST_F(Layout, LongTextWrapsOrIsCut)
{
    Open(R"(<div style="width: 60px">alpha beta</div>
            <div style="width: 60px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">gamma delta</div>)");
    EXPECT_THAT(Read(), testing::MatchesRegex("alpha\\|beta\\|ga[ma]*…"));
}

TEST_F(Layout, ArabicComesFromTheFallbackFontAndIsJoined)
{
    Open("<span id='words'>{{Text}}</span>").text = "سسسس";
    const float joined = Area("words").GetSize().x;
    form->text = "س";
    EXPECT_GT(joined, 0);
    EXPECT_LT(joined, 3.5F * Area("words").GetSize().x);
}

TEST_F(Layout, GlyphsAreSentToTheRendererOnce)
{
    Open("<p>{{Text}}</p>").text = "abc";
    const Overlay first = Draw();
    EXPECT_EQ(first.indices.size(), 3U * 6);
    EXPECT_THAT(first.textureChanges, testing::Not(IsEmpty()));
    const Overlay second = Draw();
    EXPECT_EQ(second.indices, first.indices);
    EXPECT_THAT(second.textureChanges, IsEmpty());
}

TEST_F(Layout, AnImageHasItsOwnSizeAndIsFreedWithItsWidget)
{
    folder.Write("Icon.png", "");
    folder.Write("Intermediates/Cooked/Game/Icon.png.ltexture",
                 WriteCookedTexture({.width = 4, .height = 2, .pixels = std::vector<std::uint8_t>(32, 255)}));
    Open("<img id='own' src='Icon.png'><img id='wide' src='/Game/Icon.png' style='width: 40px'>");
    EXPECT_EQ(Area("own").GetSize(), Vec2(4, 2));
    EXPECT_EQ(Area("wide").GetSize(), Vec2(40, 20));
    EXPECT_THAT(Draw().textureChanges, ElementsAre(testing::Field(&OverlayTextureChange::size, glm::uvec2(4, 2))));
    form->Close();
    EXPECT_THAT(Draw().textureChanges,
                ElementsAre(testing::Field(&OverlayTextureChange::kind, OverlayTextureChange::Kind::Remove)));
}

TEST_F(Layout, AnImageThatCannotShowIsAPlaceholderAndIsLoggedOnce)
{
    for (const std::string path : {"/Game/Absent.png", "/Engine/Targets/Mirror"})
    {
        Open(Format("<img id='image' src='{}'>{{{{Count}}}}", path));
        EXPECT_THAT(TakeComplaints(), HasSubstr(Format("Form.html: the image {} is drawn as a placeholder", path)));
        form->count = 1;
        EXPECT_EQ(Area("image").GetSize(), Vec2(32));
        form->Close();
    }
}
}
