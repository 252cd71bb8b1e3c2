#include "RenderFixture.h"

namespace lantern
{
namespace
{
class OverlayTest : public RenderFixture
{
protected:
    using Kind = OverlayTextureChange::Kind;

    Overlay& Flat() { return renderer->GetPacket().overlay; }

    OverlayDraw& AddSquare(float from, float to, std::uint32_t color, OverlayTextureId texture = 0, float uvRange = 1)
    {
        Overlay& overlay = Flat();
        const auto first = static_cast<std::uint32_t>(overlay.vertices.size());
        for (const Vec2 uv : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)})
            overlay.vertices.push_back({from + uv * (to - from), uv * uvRange, color});
        overlay.draws.push_back({static_cast<std::uint32_t>(overlay.indices.size()), 6, texture});
        for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3})
            overlay.indices.push_back(first + corner);
        return overlay.draws.back();
    }
};

TEST_F(OverlayTest, BlendsInOrderOverThePictureWithinItsClipsAndLastsOneFrame)
{
    AddSquare(8, 64, 0xFF0000FF);
    AddSquare(32, 200, 0x80800000).clipMax = {96, 500};
    AddSquare(0, 128, 0xFFFFFFFF).clipMin = {400, 0};
    Draw();
    EXPECT_THAT(image.At(7, 7), IsNear(0, 0, 0));
    EXPECT_THAT(image.At(8, 8), IsNear(255, 0, 0));
    EXPECT_THAT(image.At(40, 40), IsNear(127, 0, 128));
    EXPECT_THAT(image.At(95, 127), IsNear(0, 0, 128));
    EXPECT_THAT(image.At(96, 127), IsNear(0, 0, 0));

    for (int frame = 0; frame < 2; ++frame)
    {
        Draw();
        EXPECT_THAT(image.At(8, 8), IsNear(0, 0, 0));
    }
}

TEST_F(OverlayTest, KeepsUpdatesRepeatsAndRemovesTextures)
{
    Flat().textureChanges.push_back({Kind::Add, 7, {8, 8}, std::vector<std::uint32_t>(64, 0xFF00FF00)});
    Draw();
    Flat().textureChanges.push_back({Kind::Update, 7, {4, 4}, std::vector<std::uint32_t>(16, 0xFFFF0000), 1, {4, 0}});
    AddSquare(0, 128, 0xFFFFFFFF, 7, 2).repeatsTexture = true;
    Draw();
    EXPECT_THAT(image.At(16, 16), IsNear(0, 255, 0));
    EXPECT_THAT(image.At(48, 16), IsNear(0, 0, 255));
    EXPECT_THAT(image.At(48, 48), IsNear(0, 255, 0));
    EXPECT_THAT(image.At(112, 80), IsNear(0, 0, 255));

    Flat().textureChanges.push_back({Kind::Remove, 7});
    AddSquare(0, 128, 0xFFFFFFFF, 7);
    Draw();
    EXPECT_THAT(image.At(16, 16), IsNear(255, 0, 255));
}

TEST_F(OverlayTest, RefusesWhatWouldReachPastItsMemory)
{
    const auto fail = [this] {
        EXPECT_TRUE(renderer->Submit());
        const Result<> drawn = renderer->Flush();
        Start({});
        return drawn ? "" : drawn.error().message;
    };
    Flat().textureChanges.push_back({Kind::Add, 1, {8, 8}, {0}});
    EXPECT_THAT(fail(), testing::HasSubstr("has 1 pixels, which is not 8x8"));
    Flat().textureChanges = {{Kind::Add, 1, {1, 1}, {0}}, {Kind::Update, 1, {1, 1}, {0}, 1, {1, 0}}};
    EXPECT_THAT(fail(), testing::HasSubstr("no texture 1 of one mip that holds the part"));
    AddSquare(0, 8, 0).indexCount = 9;
    EXPECT_THAT(fail(), testing::HasSubstr("past its 6 indices"));
    AddSquare(0, 8, 0);
    Flat().vertices.pop_back();
    EXPECT_THAT(fail(), testing::HasSubstr("past its 3 vertices"));
}
}
}
