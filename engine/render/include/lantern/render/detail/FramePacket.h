#pragma once

#include <lantern/render/RenderView.h>
#include <lantern/render/detail/Overlay.h>
#include <lantern/render/detail/SceneChanges.h>

namespace lantern
{
/// Chosen by the caller. The renderer indexes an array with it, so keep the ids dense and reuse them.
using SceneId = std::uint32_t;

enum class RenderQuality : std::uint8_t
{
    Automatic, ///< Low on a software driver, else High.
    Low,
    Medium,
    High,
};

/// A point light, or with a cone a spot light. It throws no shadow.
struct RenderLight
{
    Vec3 location{0};
    Vec3 light{1}; ///< At 1 m, in the sun's units.
    float range = 10;
    Vec3 direction = Forward;
    float innerAngle = Pi; ///< From the axis. It fades out between the two.
    float outerAngle = Pi;
};

/// A square that faces the camera.
struct Sprite
{
    Vec3 location{0};
    float size = 1;
    Vec3 streak{0}; ///< Lengthens it that way. Without one it is turned by `angle`.
    float angle = 0;
    Vec4 light{1}; ///< What it adds, and then the share of what lies behind that it hides.
};

/// The next `count` sprites, which are drawn in order, and sorted as one among the blended objects.
struct SpriteGroup
{
    std::uint32_t count = 0;
    Vec3 center{0};
    std::shared_ptr<const Texture> texture; ///< Null is a soft disc.
};

struct RenderLine
{
    Vec3 from{0};
    Vec3 to{0};
    Color color;
};

/// One scene's part of a frame. The renderer keeps the instances; the rest is given anew each time.
struct ScenePacket
{
    /// Keeps the memory for the next frame.
    void Clear()
    {
        changes.Forget();
        lights.clear();
        sprites.clear();
        spriteGroups.clear();
        lines.clear();
    }

    SceneChanges changes;
    std::vector<RenderLight> lights;
    std::vector<Sprite> sprites;
    std::vector<SpriteGroup> spriteGroups;
    std::vector<RenderLine> lines;
    float time = 0; ///< For shaders and clouds.
};

/// What lasts from one packet to the next, unless it is changed.
struct FrameOptions
{
    static constexpr std::size_t MaxViews = 32;

    glm::uvec2 size{1280, 720};
    RenderQuality quality = RenderQuality::Automatic;
    bool waitsForVerticalSync = true;
    float seconds = 0; ///< Since the last frame.
    /// Drawn in order, over black. Automatic exposure is kept by a view's place in this list.
    std::vector<RenderView> views{1};
};

/// All that the game thread hands the render thread for one frame.
struct FramePacket : FrameOptions
{
    [[nodiscard]] ScenePacket& GetScene(SceneId id = 0)
    {
        scenes.resize(std::max<std::size_t>(scenes.size(), id + 1));
        return scenes[id];
    }

    std::vector<ScenePacket> scenes;
    Overlay overlay;
};
}
